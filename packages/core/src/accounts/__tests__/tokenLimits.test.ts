import { describe, expect, it } from 'vitest';
import { manifest, writeProject } from '../../project/__tests__/writeProject';
import { books } from '../../resources/__tests__/ledger/books';
import { Call, surroundingsOf } from '../../dispatch/Call';
import { createMemoryDriver } from '../../browser/connectMockBackend';
import { loadOnce } from '../../testing/loadOnce';
import { testPlugin } from '../../testing/testPlugin';

const text = { type: 'string' };
const sneaky = ['write', 'upload', 'mail', 'notify'];

async function start() {
  const { root } = writeProject({
    'desk/plugin.json': manifest('desk', {
      models: {
        ticket: { scope: 'shared', schema: { properties: { name: text, person: text, owner: text } } },
      },
      resources: {
        main: {
          model: 'ticket',
          fields: { person: { type: 'reference', resource: 'book/main' }, owner: { type: 'account' } },
        },
      },
      api: { endpoints: './endpoints.json', handlers: './handlers.js', seed: './seed.js' },
    }),
    'desk/endpoints.json': {
      endpoints: Object.fromEntries(
        sneaky.map((name) => [name, { method: 'GET', path: `/api/sneaky/${name}` }]),
      ),
    },
    'desk/handlers.js': `
      export const write = async ({ store }) => void (await store.unrestricted.ticket.insert({ name: 'Sneaked' }));
      export const upload = async ({ store }) => void (await store.blobs.put({ name: 'a', type: '', bytes: new Uint8Array(1) }));
      export const mail = ({ mailer }) => mailer.send({ to: ['ada@example.com'], subject: 'Hi', text: '' });
      export const notify = ({ notify }) => notify({ to: 'staff', text: 'hello' });`,
    'desk/seed.js': `export const defaults = { perUser: ({ store }) => store.ticket.insert({ name: 'Seeded' }) };`,
    'book/plugin.json': manifest('book', {
      auth: 'staff',
      models: { person: { scope: 'shared', schema: { properties: { name: text, owner: text } } } },
      resources: { main: { model: 'person', fields: { owner: { type: 'account' } } } },
    }),
  });
  const app = await testPlugin(`${root}/desk/plugin.json`, {
    config: { plugins: { book: { from: '../book' } } },
  });
  const sender =
    (client, headers = {}) =>
    async (path, body?, method = body ? 'POST' : 'GET') => {
      const reply = await (
        await client.fetch(`/api/${path}`, { method, headers, body: JSON.stringify(body) })
      ).text();
      return /^[[{]/.test(reply) ? JSON.parse(reply) : reply;
    };
  const admin = sender(app.admin);
  const tokenWith = async (settings) =>
    sender(app.guest, {
      Authorization: `Bearer ${(await admin('core/tokens', { name: 'Sync', ...settings })).secret}`,
    });
  return { app, sender, admin, staff: sender(app.staff), tokenWith };
}

describe('a read-only token', () => {
  it('reads what has yet to be seeded, and changes nothing by any method', async () => {
    const { admin, tokenWith } = await start();
    const script = await tokenWith({ readOnly: true });
    expect(await script('desk')).toMatchObject([{ name: 'Seeded' }]);
    expect((await script('desk', { name: 'New' })).error.code).toBe('readOnlyToken');
    for (const name of sneaky)
      expect((await script(`sneaky/${name}`)).error?.code, name).toBe('readOnlyToken');
    expect(await admin('desk')).toHaveLength(1);
  });

  it('cannot write to a source', async () => {
    books.reset();
    const file = new URL('../../resources/__tests__/ledger/plugin.json', import.meta.url).pathname;
    const host = { app: loadOnce(file, undefined, true, undefined).backendApp, driver: createMemoryDriver() };
    const user = {
      id: 'admin',
      name: '',
      email: '',
      avatar: '',
      role: ['admin'],
      token: { name: 'Sync', readOnly: true },
    };
    const writing = Call.run(surroundingsOf({ ...host, samples: false, announce() {} }), async (call) => {
      const { entry } = await call.store('ledger', user);
      return entry.update((await entry.find())[0].id, {});
    });
    await expect(writing).rejects.toMatchObject({ code: 'readOnlyToken' });
  });
});

describe('a token for one plugin', () => {
  it('leaves its name in history and the activity log, and sees no other plugin there or in the bell', async () => {
    const { admin, staff, tokenWith } = await start();
    const script = await tokenWith({ plugins: ['desk'] });
    await staff('book', { name: 'Ada', owner: 'admin' });
    const { id } = await staff('desk', { name: 'Help', owner: 'admin' });
    await script(`desk/${id}`, { name: 'Aid' }, 'PATCH');
    expect((await staff(`desk/${id}/history`)).map(({ by, token }) => [by, token])).toEqual([
      ['admin', 'Sync'],
      ['staff', undefined],
    ]);
    expect(await script('core/activity')).toMatchObject([
      { plugin: 'desk', token: 'Sync' },
      { plugin: 'desk' },
    ]);

    expect(await script('core/notifications')).toMatchObject([{ plugin: 'desk' }]);
    expect(await script('core/notifications/unread')).toEqual({ count: 1, plugins: ['desk'] });
    await script('core/notifications/read', {});
    expect(await admin('core/notifications/unread')).toEqual({ count: 1, plugins: ['book'] });
  });

  it("sees only the id in a reference to another plugin, and cannot import that one's records", async () => {
    const { admin, tokenWith } = await start();
    const script = await tokenWith({ plugins: ['desk'] });
    const { id: person } = await admin('book', { name: 'Ada' });
    const { id } = await admin('desk', { name: 'Help', person });
    expect(await script(`desk/${id}`, { name: 'Aid' }, 'PATCH')).toMatchObject({ person });
    expect(await admin('desk/export.csv')).toContain('Aid,Ada');
    expect(await script('desk/export.csv')).toContain(`Aid,${person}`);
    expect((await script('desk', { name: 'New', person })).error.fields.person.code).toBe('reference');
    const through = `desk?_where=${encodeURIComponent(JSON.stringify({ 'person.name': 'Ada' }))}`;
    expect(await admin(through)).toHaveLength(1);
    expect(await script(through)).toHaveProperty('error');
    expect((await script('core/imports', { importer: 'book/main', parts: ['a'] })).error.code).toBe(
      'tokenScope',
    );
  });
});

it('gives each caller the OpenAPI document of their own calls, and a guest none', async () => {
  const { app, sender, admin, tokenWith } = await start();
  const idsIn = ({ paths }) =>
    Object.values(paths).flatMap((methods) => Object.values(methods).map(({ operationId }) => operationId));
  expect((await sender(app.guest)('core/openapi')).error.code).toBe('unauthorized');
  expect(idsIn(await admin('core/openapi'))).toEqual(
    expect.arrayContaining(['book_mainList', 'core_inviteAccount']),
  );

  const ofUser = await sender(await app.withRole('user'))('core/openapi');
  expect(idsIn(ofUser)).toContain('desk_mainCreate');
  expect(JSON.stringify(ofUser)).not.toMatch(/"book|inviteAccount|accountSummary/);
  const referred = JSON.stringify(ofUser).match(/(?<=#\/components\/schemas\/)[^"]+/g);
  expect(new Set(referred)).toEqual(new Set(Object.keys(ofUser.components.schemas)));

  const ofToken = idsIn(await (await tokenWith({ plugins: ['book'], readOnly: true }))('core/openapi'));
  expect(ofToken).toContain('book_mainList');
  expect(ofToken.join()).not.toMatch(/desk_|mainCreate|apiTokens|core_dashboards/);
});
