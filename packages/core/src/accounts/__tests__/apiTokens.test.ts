import { describe, expect, it } from 'vitest';
import { backendApp, startBackend } from '../../dispatch/__tests__/startBackend';
import { authenticate, operate } from '../../dispatch/operate';
import { canReceive } from '../../dispatch/canReceive';
import { all } from '../../store/Driver';
import { API_TOKENS } from '../apiTokens/StoredToken';

const MINUTE = 60_000;
const refusalOf = ({ status, body }) => `${status} ${body?.error?.code}`;

async function start() {
  const backend = startBackend();
  const [admin, staff] = [await backend.signIn('admin'), await backend.signIn('staff')];
  async function tokenOf(owner, settings = {}) {
    const { body } = await owner.post('core/tokens', { name: 'Script', ...settings });
    return { ...backend.withToken(body.secret), id: body.token.id };
  }
  const wait = (time) => (backend.clock.now = new Date(backend.clock.now.getTime() + time));
  return { ...backend, admin, staff, tokenOf, wait };
}

const listOf = async (client, query = '') => (await client.get(`core/tokens${query}`)).body.tokens;

describe('an API token', () => {
  it('acts as its owner, is shown once and is not stored', async () => {
    const { staff, tokenOf, host } = await start();
    const script = await tokenOf(staff);
    expect(script.token).toMatch(/^dashloom_[0-9a-f]{48}$/);
    expect((await script.get('tasks/context')).body.user).toMatchObject({
      id: 'staff',
      token: { name: 'Script', readOnly: false },
    });
    const listed = await listOf(staff);
    expect(listed).toMatchObject([{ ending: script.token.slice(-4), expiresAt: '2026-04-06T12:00:00.000Z' }]);
    const rows = await host.driver.transaction((transaction) =>
      transaction.select(API_TOKENS, { where: all() }),
    );
    expect(rows).toHaveLength(1);
    expect(JSON.stringify([listed, rows])).not.toContain(script.token.slice(9, -4));
  });

  it("follows its owner's roles, and stays dead once the account has been disabled", async () => {
    const { admin, staff, tokenOf } = await start();
    const script = await tokenOf(staff);
    expect((await script.get('audit')).status).toBe(403);
    await admin.post('core/accounts/update', { id: 'staff', role: ['admin'] });
    expect((await script.get('audit')).status).toBe(200);
    for (const disabled of [true, false]) {
      await admin.post('core/accounts/update', { id: 'staff', disabled });
      expect((await script.get('tasks')).status).toBe(401);
    }
  });

  it('outlasts sessions, and ends with a new password', async () => {
    const { admin, staff, guest, tokenOf, withToken } = await start();
    const [ofStaff, ofAdmin] = [await tokenOf(staff), await tokenOf(admin)];
    const kept = withToken((await staff.post('auth/sessions/end-others')).body.access_token);
    expect((await ofStaff.get('tasks')).status).toBe(200);
    await kept.post('auth/change-password', { currentPassword: 'staff', password: 'a new password' });
    expect((await ofStaff.get('tasks')).status).toBe(401);

    const { path } = (await admin.post('core/accounts/reset-password', { id: 'admin' })).body;
    expect((await ofAdmin.get('tasks')).status).toBe(200);
    await guest.post('auth/link/redeem', { token: path.split('#')[1], password: 'a new password' });
    expect((await ofAdmin.get('tasks')).status).toBe(401);
  });

  it('is not made by a command for an account that passwords being off would refuse', async () => {
    const { host } = await start();
    const app = { ...host.app, backend: { ...host.app.backend, passwordsOff: true } };
    await expect(
      operate({ ...host, app }, ({ call }) => call('createApiToken', { body: { name: 'Script' } }, 'staff')),
    ).rejects.toMatchObject({ code: 'passwordsOff' });
  });

  it('notes its use every five minutes at most, and says when it has expired', async () => {
    const { staff, tokenOf, wait, announced } = await start();
    const script = await tokenOf(staff, { days: 1, readOnly: true });
    announced.length = 0;
    for (const minutes of [0, 2, 2, 2]) {
      wait(minutes * MINUTE);
      await script.get('tasks');
    }
    expect(announced.filter((tables) => API_TOKENS in tables)).toHaveLength(2);
    wait(24 * 60 * MINUTE);
    expect((await script.get('tasks')).body.error.message).toMatch(/"Script" expired at 2026-01-07/);
    expect(await listOf(staff)).toMatchObject([{ isExpired: true, usedAt: '2026-01-06T12:06:00.000Z' }]);
  });

  it('is seen and revoked by its owner or an admin alone, as the activity log shows', async () => {
    const { admin, staff, tokenOf, host } = await start();
    const [ofStaff, ofAdmin] = [await tokenOf(staff), await tokenOf(admin, { name: 'Other' })];
    expect((await staff.get('core/tokens?accountId=admin')).status).toBe(403);
    expect((await staff.post('core/tokens/revoke', { id: ofAdmin.id })).status).toBe(404);
    expect(await listOf(admin, '?accountId=staff')).toMatchObject([{ id: ofStaff.id }]);
    await admin.post('core/tokens/revoke', { id: ofStaff.id });
    expect([(await ofStaff.get('tasks')).status, (await ofAdmin.get('tasks')).status]).toEqual([401, 200]);
    await operate(host, ({ call }) => call('createApiToken', { body: { name: 'Command' } }, 'staff'));
    const log = (await admin.get('core/activity')).body.filter(({ token }) => token);
    expect(log.map(({ action, by, token }) => [action, by?.id, token])).toEqual([
      ['tokenCreate', undefined, 'Command'],
      ['tokenRevoke', 'admin', 'Script'],
      ['tokenCreate', 'admin', 'Other'],
      ['tokenCreate', 'staff', 'Script'],
    ]);
  });

  it("is refused every call about signing in, tokens or changing an account, even as an admin's", async () => {
    const { admin, tokenOf } = await start();
    const script = await tokenOf(admin);
    const guarded = Object.values(backendApp.plugins.core.endpoints).filter(
      ({ path, method }) =>
        /^\/api\/(auth|core\/tokens)/.test(path) || (/accounts/.test(path) && method !== 'GET'),
    );
    expect(guarded.length).toBeGreaterThan(18);
    for (const { method, path } of guarded) {
      const address = path.replace('/api/', '');
      const reply = await (method === 'GET' ? script.get(address) : script.post(address, {}));
      expect(refusalOf(reply), path).toBe('403 sessionOnly');
    }
    expect((await script.get('core/accounts')).status).toBe(200);
  });

  it.each([
    [{ name: ' ' }, 'name'],
    [{ days: 367 }, 'days'],
    [{ plugins: [] }, 'plugins'],
    [{ plugins: ['audit'] }, 'plugins'],
    [{ plugins: ['core'] }, 'plugins'],
  ])('is not made of %j', async (settings, field) => {
    const staff = await startBackend().signIn('staff');
    const { body } = await staff.post('core/tokens', { name: 'Script', ...settings });
    expect(Object.keys(body.error.fields)).toEqual([field]);
  });

  it('is one of 50 at most, of which those that expired long ago make room', async () => {
    const { staff, tokenOf, wait, signIn } = await start();
    for (let count = 0; count < 50; count++) await tokenOf(staff, { days: 1 });
    expect(refusalOf(await staff.post('core/tokens', { name: 'More' }))).toBe('400 tooManyTokens');
    wait(32 * 24 * 60 * MINUTE);
    const later = await signIn('staff');
    await tokenOf(later);
    expect(await listOf(later)).toHaveLength(1);
  });

  it("reaches no other plugin by a call, a search, an event or another write's key", async () => {
    const { admin, tokenOf, host } = await start();
    const script = await tokenOf(admin, { plugins: ['tasks'] });
    for (const path of [
      'audit',
      'audit/export',
      'audit/files/a',
      'core/dashboards',
      'core/accounts',
      'core/tasks',
    ])
      expect(refusalOf(await script.get(path)), path).toBe('403 tokenScope');
    const pluginsFound = async (client) =>
      (await client.get('search?q=sample')).body.map(({ plugin }) => plugin);
    expect([await pluginsFound(admin), await pluginsFound(script)]).toEqual([['tasks', 'audit'], ['tasks']]);

    const user = await authenticate(host, `Bearer ${script.token}`);
    const tables = ['tasks/task', 'audit/task', 'core/account'];
    expect(tables.filter((table) => canReceive(host.app, user, table, 'all'))).toEqual(['tasks/task']);

    const key = { 'Idempotency-Key': 'one' };
    await admin.post('audit', { title: 'Secret' }, key);
    const reused = await script.post('tasks', { title: 'Open' }, key);
    expect([reused.status, reused.body.error.current]).toEqual([422, undefined]);
  });
});
