import { strictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { signedInClient } from '../../e2e/support/apiClient';
import { readClaims } from '../../packages/core/src/accounts/tokenClaims';
import { stageLines } from '../../packages/core/src/client/stageLines';
import { toRecordLines } from '../../packages/core/src/transfer/recordLines';
import { fillings } from '../apps/fillings';
import { flagsFor, type DatabaseKind } from '../support/databases';
import { fill } from '../support/fill';
import { judge, note } from '../support/Measure';
import { median } from '../support/median';
import { startDashloom } from '../support/startServer';
import { download, post, type Client } from './Client';

const CONTACTS = 50_000;
const EDITED = 10_000;
const TODOS = 100_000;
const IMPORTER = 'contacts/csv';
const BETWEEN_READS = 5;

/** Reads a first page over and over while the work lasts. Gives the longest read's time and the work's. */
async function readBeside(
  reader: Client,
  work: () => Promise<unknown>,
): Promise<[longest: number, whole: number]> {
  const start = performance.now();
  const state = { end: 0, longest: 0 };
  async function read(): Promise<void> {
    while (!state.end) {
      const asked = performance.now();
      await download(reader, 'todo-app/todos?folderHandle=all&limit=25', 100);
      state.longest = Math.max(state.longest, performance.now() - asked);
      await sleep(BETWEEN_READS);
    }
  }
  await Promise.all([work().finally(() => (state.end = performance.now())), read()]);
  return [state.longest, state.end - start];
}

async function stageContacts(client: Client): Promise<string[]> {
  const records = Array.from({ length: CONTACTS }, (_none, index) => ({
    name: `Name${index}`,
    lastName: `Işık${index % 997}`,
    company: `Firm ${index % 89}`,
    email: `p${index}@example.com`,
    phone: `+90 532 ${1_000_000 + index}`,
  }));
  const parts: string[] = [];
  const staged = stageLines(toRecordLines(records), Infinity, ({ bytes }) =>
    post(client, `core/imports/parts?importer=${IMPORTER}`, bytes),
  );
  for await (const { part } of staged) parts.push(part);
  return parts;
}

/** How long one user's long calls keep another's reads waiting. */
export async function longCalls(configFile: string, kind: DatabaseKind): Promise<void> {
  const place = await kind.create();
  const site = await startDashloom(configFile, { database: flagsFor(place) });
  const [worker, reader] = [await signedInClient(site, 'admin'), await signedInClient(site, 'staff')];
  // This has each user's samples seeded, which is a write.
  for (const client of [worker, reader]) await client.get('search?q=a&limit=1');
  for (let round = 0; round < 200; round++) await reader.get('todo-app/todos?folderHandle=all&limit=25');

  async function measure(label: string, work: () => Promise<unknown>, rounds = 1): Promise<void> {
    const runs: [number, number][] = [];
    while (runs.length < rounds) runs.push(await readBeside(reader, work));
    const [longest, whole] = [median(runs.map((run) => run[0])), median(runs.map((run) => run[1]))];
    judge(`Another user's longest read on ${kind.name}, share of ${label}`, longest / whole, { atMost: 0.1 });
    note(`${longest.toFixed(0)} ms of ${whole.toFixed(0)} ms`);
  }

  const parts = await stageContacts(worker);
  await measure('an import of 50,000', async () => {
    const report = await post<{ added: number }>(worker, 'core/imports', { importer: IMPORTER, parts });
    strictEqual(report.added, CONTACTS);
  });
  for (const format of ['csv', 'xlsx', 'vcf'])
    await measure(`their export as .${format}`, () =>
      download(worker, `contacts-app/export.${format}?id=all`, CONTACTS * 20),
    );

  const { body: contacts } = await worker.get(`contacts-app/contacts?id=all&limit=${EDITED}`);
  const contactIds = (contacts as { id: string }[]).map(({ id }) => id);
  const { id: groupId } = await post<{ id: string }>(worker, 'contacts-app/add-group', { name: 'Many' });
  await measure('an edit of 10,000', () =>
    post(worker, 'contacts-app/add-to-group', { groupId, contactIds }),
  );

  const todos = fillings(readClaims(worker.token ?? '')?.sub ?? '', '', TODOS).filter(
    ({ table }) => table === 'todo/todo',
  );
  await fill(configFile, place, todos);
  // The server remembers a count, so each round has a word of its own.
  const words = ['uo', 'ok', 'kk', 'ka', 'qu'];
  const search = (): Promise<void> =>
    download(worker, `todo-app/todos?folderHandle=all&q=${words.pop()}&limit=25`, 100);
  await measure('a search of 100,000 for two letters', search, words.length);
}
