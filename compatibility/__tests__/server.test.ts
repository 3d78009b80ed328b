import { describe, expect, it } from 'vitest';
import { apiOf, expectWhole } from './expectWhole';
import { readJson, storedOnServer } from './fixtures';
import { storesIn } from './storesIn';

describe("the first release's", () => {
  const api = apiOf('storedOnServer.json');
  const stored = storedOnServer();
  const { madeAt, account, token, invitation } = readJson('server/access.json');

  it('fixture has a record of every model that it had', () => {
    const models = Object.entries(stored.tables).filter(([table]) => !table.includes('/$'));
    expect(models.filter(([, rows]) => rows.length === 0)).toEqual([]);
    expect(models).toHaveLength(52);
  });

  it.each(storesIn('v1'))('$name opens whole', async ({ start }) => {
    const { service, call } = await start(api, madeAt);
    await expectWhole(service.host, stored);
    const signedIn = { user: { role: ['admin'], data: { displayName: 'Ada Işık' } } };
    expect(await call('POST auth', { body: account })).toMatchObject(signedIn);
    expect(await call('GET auth/access-token', { token })).toMatchObject(signedIn);
    expect(
      await call('POST auth/link/redeem', { body: { token: invitation, password: 'another long one' } }),
    ).toMatchObject({ user: { data: { displayName: 'محمد' } } });
  });
});

describe("the second release's", () => {
  const api = apiOf('v2/storedOnServer.json');
  const { madeAt, token, apiToken, secondFactor, ...ids } = readJson('v2/server/access.json');

  it.each(storesIn('v2'))('$name opens whole', async ({ name, start }) => {
    const { service, call } = await start(api, madeAt);
    const read = (path: string) => call(`GET ${path}`, { token });
    const deal = `sales-desk/deals/${ids.deal}`;

    expect(await call(`GET ${deal}`, { token: apiToken })).toMatchObject({ stage: 'won', tags: [] });
    expect(await read(`${deal}/history`)).toContainEqual(
      expect.objectContaining({ by: 'admin', changes: { name: { from: 'Roof', to: 'Roof and gutters' } } }),
    );
    expect(await read(`${deal}/comments`)).toMatchObject([{ mentions: [{ id: 'staff' }] }]);
    expect(await read('todo-app/todos?q=quokka')).toHaveLength(2);
    expect(await read('core/tasks?list=done')).toMatchObject([{}, {}, { name: 'won', status: 'done' }]);
    const waiting = await read(`core/tasks?list=${name === 'SQLite database' ? 'pending' : 'held'}`);
    expect(waiting).toContainEqual(expect.objectContaining({ name: 'won' }));

    await expectWhole(service.host, storedOnServer('v2'));
    expect(await read(deal)).toMatchObject({ tags: [ids.tag] });
    expect(
      await call('POST sales-desk/tickets', { token, body: { subject: 'Next', company: ids.company } }),
    ).toMatchObject({ number: ids.lastTicket + 1 });

    const staff = { email: 'staff', password: 'staff' };
    expect(await call('POST auth', { body: staff })).not.toHaveProperty('access_token');
    const signedIn = await call('POST auth', { body: { ...staff, code: secondFactor.recoveryCode } });
    expect(await call('GET core/notifications', { token: signedIn.access_token })).not.toEqual([]);
  });
});
