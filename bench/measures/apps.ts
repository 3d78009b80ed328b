import { deepStrictEqual, ok } from 'node:assert';
import { signedInClient, type apiClient } from '../../e2e/support/apiClient';
import { readClaims } from '../../packages/core/src/accounts/tokenClaims';
import { fillings, MIDDLE_DAY, RARE_WORD } from '../apps/fillings';
import { databaseKinds, flagsFor, type DatabaseKind } from '../support/databases';
import { fill } from '../support/fill';
import { interleaveAll } from '../support/interleave';
import { judge, note } from '../support/Measure';
import { median } from '../support/median';
import { makeApp } from '../support/projects';
import { startDashloom } from '../support/startServer';

const SIZES = [10_000, 100_000];
const ROUNDS = 30;
const PARTNER = 'sample-kenji';

type Client = ReturnType<typeof apiClient>;
type Write = (round: number) => [path: string, body: object];

const day = (offset: number): string => new Date(MIDDLE_DAY + offset * 86_400_000).toISOString().slice(0, 10);

const writes = {
  todo: (round) => ['todo-app/new-todo', { title: `New ${round}` }],
  mail: (round) => ['mail-app/update-mail', { id: `bench${round}`, read: round % 2 === 0 }],
  contacts: (round) => ['contacts-app/add-contact', { newContact: { name: `Aaron ${round}` } }],
  chat: (round) => ['chat/send-message', { contactId: PARTNER, message: { message: `Hello ${round}` } }],
  calendar: () => [
    'calendar-app/add-event',
    { newEvent: { title: 'New', start: '2020-01-06T09:00:00Z', end: '2020-01-06T10:00:00Z' } },
  ],
} satisfies Record<string, Write>;

/** Each is the call that its screen makes, after a write to what it reads. */
const calls: [label: string, write: Write, path: string][] = [
  ['The first page of to-dos', writes.todo, 'todo-app/todos?folderHandle=all&limit=25'],
  ['The same of the open ones', writes.todo, 'todo-app/todos?folderHandle=all&status=open&limit=25'],
  ['The inbox', writes.mail, 'mail-app/mails?folderHandle=inbox&limit=25'],
  ['The contacts', writes.contacts, 'contacts-app/contacts?id=all&language=tr&limit=25'],
  ['A chat', writes.chat, `chat/messages?contactId=${PARTNER}&limit=50`],
  ['A calendar day', writes.calendar, `calendar-app/occurrences?from=${day(0)}&to=${day(1)}`],
  ["The to-dos' badge", writes.todo, 'todo-app/open-count'],
  ["The mail's badge", writes.mail, 'mail-app/unread-count'],
  ["The chat's badge", writes.chat, 'chat/unread-count'],
  ["The to-dos' sidebar", writes.todo, 'todo-app/view-counts'],
  ["The mail's sidebar", writes.mail, 'mail-app/view-counts'],
  ["The contacts' sidebar", writes.contacts, 'contacts-app/overview'],
  ['A search of the to-dos', writes.todo, `todo-app/todos?folderHandle=all&q=${RARE_WORD}&limit=25`],
  ['A search of the mail', writes.mail, `mail-app/mails?folderHandle=inbox&q=${RARE_WORD}&limit=25`],
  ['A search of the contacts', writes.contacts, `contacts-app/contacts?id=all&q=${RARE_WORD}&limit=25`],
  ['A search in the palette', writes.todo, `search?q=${RARE_WORD}&limit=10`],
];

async function stocked(configFile: string, kind: DatabaseKind, count: number): Promise<Client> {
  const place = await kind.create();
  const client = await signedInClient(
    await startDashloom(configFile, { database: flagsFor(place) }),
    'admin',
  );
  // This has the user's samples seeded in every app.
  await client.get('search?q=a&limit=1');
  const { chatId } = (await client.post(...writes.chat(0))).body.userChatData as { chatId: string };
  await fill(configFile, place, fillings(readClaims(client.token ?? '')?.sub ?? '', chatId, count));
  return client;
}

async function measure(configFile: string, kind: DatabaseKind): Promise<void> {
  const clients: Client[] = [];
  for (const count of SIZES) clients.push(await stocked(configFile, kind, count));
  for (const [label, write, path] of calls) {
    let first = NaN;
    const samples = await interleaveAll(clients, ROUNDS, async (client, round) => {
      const written = await client.post(...write(round), { Prefer: 'return=minimal' });
      ok(written.status < 300, JSON.stringify(written.body));
      const start = performance.now();
      const { status, body } = await client.get(path);
      const time = performance.now() - start;
      deepStrictEqual([status, (body as unknown[]).length === 0], [200, false], JSON.stringify(body));
      if (round === 0) first = time;
      return time;
    });
    const [small = NaN, large = NaN] = samples.map(median);
    judge(`${label} on ${kind.name}, 100,000 over 10,000`, large / small, { atMost: 2 });
    note(`${large.toFixed(1)} ms against ${small.toFixed(1)} ms, and ${first.toFixed(0)} ms the first time`);
  }
}

export default async function apps(): Promise<void> {
  const plugins = { todo: {}, mail: {}, contacts: {}, chat: {}, calendar: {} };
  const configFile = makeApp({ backend: { kind: 'server' }, plugins });
  for (const kind of await databaseKinds()) await measure(configFile, kind);
}
