import { expect, it, vi } from 'vitest';
import { Call, surroundingsOf } from '../../dispatch/Call';
import { createSetupLink, hasAdmin } from '../../dispatch/operate';
import { startBackend } from '../../dispatch/__tests__/startBackend';
import { admitter } from '../admit';
import { mapRoles } from '../mapRoles';

const roles = { claim: 'groups', map: { it: 'admin', sales: ['staff', 'user'] } };
const person = { issuer: 'https://id.example', subject: '1' };

function start({ samples = true, rules = { roles } as object } = {}) {
  const backend = startBackend({ backend: { kind: 'server' }, samples, mail: true });
  const report = vi.fn();
  let iat = 1;
  const admit = (groups, { at = iat++, ...more }: any = {}): Promise<any> =>
    Call.run({ ...surroundingsOf(backend.host), report }, (call) =>
      admitter(call)('sso', async () => ({ ...person, claims: { groups, iat: at }, ...more }), rules),
    );
  const statusOf = async ({ access_token: token }) => (await backend.withToken(token).get('tasks')).status;
  return { ...backend, admit, statusOf, report };
}

it.each([
  ['groups', { groups: 'it' }, ['admin']],
  ['a.b', { a: { b: ['sales', 'other', 'it'] } }, ['admin', 'staff', 'user']],
  ['https://acme.com/groups', { 'https://acme.com/groups': ['it'] }, ['admin']],
  ['https://acme.com/app.groups', { 'https://acme.com/app': { groups: ['it'] } }, ['admin']],
  ['groups', { groups: ['admin', 'constructor', ['it'], { it: true }] }, ['developer']],
  ['a.b', { a: null }, ['developer']],
])('maps the claim %s of %j', (claim, claims, mapped) => {
  expect(mapRoles({ ...roles, claim, default: 'developer' }, { ...person, claims })).toEqual(mapped);
});

it('follows the provider at each sign-in, for open sessions too, and not back to an older token', async () => {
  const { admit, statusOf, withToken, signIn } = start();
  expect(await admit(['other'])).toHaveProperty('error');
  const first = await admit(['it']);
  expect((await admit(['sales'])).user.role).toEqual(['staff', 'user']);
  expect((await withToken(first.access_token).get('core/accounts')).status).toBe(403);
  expect((await admit(['it'], { at: 2 })).user.role).toEqual(['staff', 'user']);

  expect(await admit([])).toHaveProperty('error');
  expect(await admit(['it'], { at: 2 })).toHaveProperty('error');
  expect((await admit(['sales'])).user.uuid).toBe(first.user.uuid);
  expect(await statusOf(first)).toBe(401);
  const log = (await (await signIn('admin')).get('core/activity')).body;
  expect(log).toContainEqual(expect.objectContaining({ action: 'shutOut' }));
  expect(log).toContainEqual(
    expect.objectContaining({ changes: { role: { from: ['admin'], to: ['staff', 'user'] } } }),
  );
});

it('refuses and reports the last admin whom a claim would demote, until there is another', async () => {
  const { admit, statusOf, report, host } = start({ samples: false });
  const session = await admit(['it']);
  for (const _try of [1, 2]) expect((await admit(['sales'])).error.token).toContain('there is no other');
  expect([await statusOf(session), await hasAdmin(host)]).toEqual([401, false]);
  expect(report).toHaveBeenCalledWith(expect.stringContaining('last admin'), expect.any(Error));
  await admit(['it'], { subject: '2' });
  expect((await admit(['sales'])).user.role).toEqual(['staff', 'user']);
});

it("joins a password's account only by a verified address, and ends its password", async () => {
  const { admit, signIn, guest, statusOf } = start({
    rules: { roles: { default: 'user' }, joinAccounts: true },
  });
  const [email, password] = ['ada@example.com', 'a long password'];
  const { path } = (
    await (await signIn('admin')).post('core/accounts/invite', { email, displayName: 'Ada', role: ['staff'] })
  ).body;
  const before = (await guest.post('auth/link/redeem', { token: path.split('#')[1], password })).body;
  expect((await admit([], { email, subject: '2' })).user).toMatchObject({
    role: ['user'],
    data: { email: '' },
  });
  expect((await admit([], { email, emailVerified: true })).user).toMatchObject({
    uuid: before.user.uuid,
    role: ['staff'],
  });
  expect(await statusOf(before)).toBe(401);
  expect((await guest.post('auth', { email, password })).body).toHaveProperty('error');
});

it('with passwords off, refuses each use of one and its sessions, and invites without a link', async () => {
  const { admit, signIn, guest, withToken, host, restart, outbox } = start();
  const byPassword = await signIn('admin');
  const { path } = (await byPassword.post('core/accounts/reset-password', { id: 'staff' })).body;
  const app = {
    ...host.app,
    backend: { ...host.app.backend, passwordsOff: true, signUp: { enabled: true, roles: ['user'] } },
  };
  restart({ app });
  expect((await byPassword.get('tasks')).status).toBe(401);
  expect(await createSetupLink({ ...host, app })).toBeUndefined();

  const { user, access_token: token } = await admit(['it']);
  const admin = withToken(token);
  const [email, password] = ['ada@example.com', 'a long password'];
  const replies = [
    await guest.post('auth', { email: 'admin', password: 'admin' }),
    await guest.post('auth/register', { email, password, displayName: 'Ada' }),
    await guest.post('auth/forgot-password', { email: 'staff@example.com' }),
    await guest.post('auth/link/redeem', { token: path.split('#')[1], password }),
    await admin.post('auth/change-password', { currentPassword: password, password }),
    await admin.post('core/accounts/reset-password', { id: 'staff' }),
  ];
  expect(replies.map(({ body }) => body.error.code)).toEqual(Array(6).fill('passwordsOff'));
  expect((await admin.post('core/accounts/update', { id: user.uuid, role: ['user'] })).body.error.code).toBe(
    'lastAdmin',
  );

  const { account } = (
    await admin.post('core/accounts/invite', { email, displayName: 'Ada', role: ['user'] })
  ).body;
  expect(outbox.at(-1).text).toBe('letters.welcome.text https://app.example/login');
  expect((await admit(['sales'], { subject: '2', email, emailVerified: true })).user.uuid).toBe(account.id);
});
