import { TOTP } from 'otpauth';
import { expect, it } from 'vitest';
import { Call, surroundingsOf } from '../../dispatch/Call';
import { authenticate, operate } from '../../dispatch/operate';
import { startBackend } from '../../dispatch/__tests__/startBackend';
import { admitter } from '../admit';
import { stepOf } from '../twoFactor/codes';

const password = 'a long password';

function start(signIn = {}) {
  const backend = startBackend({ backend: { kind: 'server', signIn } });
  const { clock, guest, withToken } = backend;
  const wait = (seconds) => (clock.now = new Date(clock.now.getTime() + seconds * 1000));
  async function enrol(name = 'staff') {
    const before = await backend.signIn(name);
    const { key, recoveryCodes } = (await before.post('core/two-factor/begin', { currentPassword: name }))
      .body;
    const code = () => new TOTP({ secret: key }).generate({ timestamp: clock.now.getTime() });
    const client = withToken(
      (await before.post('core/two-factor/confirm', { code: code() })).body.access_token,
    );
    wait(30);
    return { client, code, key, recoveryCodes };
  }
  const tryCode = async (code?) =>
    (await guest.post('auth', { email: 'staff', password: 'staff', code })).body;
  return { ...backend, enrol, tryCode, wait };
}

it("reads RFC 6238's code in any digits and spacing, within half a minute", () => {
  const key = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';
  const stepAt = (code, seconds) => stepOf(key, code, new Date(seconds * 1000));
  expect([stepAt('287 082', 59), stepAt('٢٨٧٠٨٢', 89), stepAt('287082', 90)]).toEqual([1, 1, undefined]);
});

it('needs the password and a code to turn on, which ends the other sessions, and the password to turn off', async () => {
  const { signIn, enrol, tryCode } = start();
  const other = await signIn('staff');
  expect((await other.post('core/two-factor/begin', { currentPassword: 'wrong' })).body).toEqual({
    error: { currentPassword: 'Check your password' },
  });
  await other.post('core/two-factor/begin', { currentPassword: 'staff' });
  expect((await other.post('core/two-factor/confirm', { code: 'abc' })).body).toHaveProperty('error.code');
  expect((await (await signIn('staff')).post('core/two-factor/confirm', { code: '123456' })).status).toBe(
    409,
  );
  expect(Object.keys(await tryCode())).toEqual(['user', 'access_token']);

  const { client } = await enrol();
  expect((await other.get('tasks')).status).toBe(401);
  expect((await client.post('core/two-factor/off', { currentPassword: 'wrong' })).body).toHaveProperty(
    'error',
  );
  expect(await tryCode()).toEqual({ error: { code: 'Enter your code' } });
  expect((await client.post('core/two-factor/off', { currentPassword: 'staff' })).body).toEqual({});
  expect(await tryCode()).toHaveProperty('access_token');
});

it('takes each code and each recovery code once, and stores no recovery code', async () => {
  const { enrol, tryCode, guest, host } = start();
  const { client, code, recoveryCodes } = await enrol();
  expect((await guest.post('auth', { email: 'staff', password, code: code() })).body).toHaveProperty(
    'error.password',
  );
  for (const given of [code(), recoveryCodes[0].toUpperCase()]) {
    const replies = await Promise.all([tryCode(given), tryCode(given)]);
    expect(replies.filter((reply) => reply.access_token)).toHaveLength(1);
  }
  expect((await client.get('core/two-factor')).body).toMatchObject({ isOn: true, recoveryCodesLeft: 9 });
  const stored = await Call.run(surroundingsOf(host), async (call) =>
    (await call.coreStore()).secondFactor.get('staff'),
  );
  expect(JSON.stringify(stored).replaceAll('-', '')).not.toContain(recoveryCodes[1].replaceAll('-', ''));
});

it('allows five wrong codes in a quarter of an hour, whatever the address or instance', async () => {
  const { enrol, tryCode, network, restart, wait } = start();
  const { code } = await enrol();
  for (let guess = 1; guess <= 5; guess++) {
    network.address = `192.0.2.${guess + 1}`;
    restart();
    expect(await tryCode('wrong')).toEqual({ error: { code: 'Check your code' } });
  }
  expect((await tryCode(code())).error.code).toBe('tooManyAttempts');
  wait(15 * 60);
  expect(await tryCode(code())).toHaveProperty('access_token');
});

it('lets a password link neither sign in nor set the password without the code, but for a command', async () => {
  const { enrol, signIn, guest, tryCode, host } = start();
  const { code } = await enrol();
  const admin = await signIn('admin');
  const newLink = async () =>
    (await admin.post('core/accounts/reset-password', { id: 'staff' })).body.path.split('#')[1];
  const token = await newLink();
  for (const given of [undefined, 'wrong'])
    expect((await guest.post('auth/link/redeem', { token, password, code: given })).body).toHaveProperty(
      'error.code',
    );
  expect(await tryCode()).toHaveProperty('error.code');
  expect((await guest.post('auth/link/redeem', { token, password, code: code() })).body.user.uuid).toBe(
    'staff',
  );

  const body = { token: await newLink(), password: 'another password' };
  await operate(host, (operator) => operator.call('redeemLink', { body }));
  expect((await guest.post('auth', { email: 'staff', password: body.password })).body).toEqual({
    error: { code: 'Enter your code' },
  });
});

it('is reset by another admin or a command, which ends its sessions and is noted', async () => {
  const { enrol, tryCode, host } = start();
  const [{ client: staff }, { client: admin }] = [await enrol(), await enrol('admin')];
  expect((await staff.post('core/accounts/reset-two-factor', { id: 'admin' })).status).toBe(403);
  expect((await admin.post('core/accounts/reset-two-factor', { id: 'admin' })).status).toBe(409);
  await admin.post('core/accounts/reset-two-factor', { id: 'staff' });
  expect((await staff.get('tasks')).status).toBe(401);
  expect(await tryCode()).toHaveProperty('access_token');
  const { items } = await operate(host, async (operator) => {
    await operator.call('resetTwoFactor', { body: { id: 'admin' } });
    return operator.call('activityLog', { query: {} });
  });
  expect(
    items.filter(({ action }) => action.startsWith('twoFactor')).map(({ action, by }) => [action, by?.id]),
  ).toEqual([
    ['twoFactorReset', undefined],
    ['twoFactorReset', 'admin'],
    ['twoFactorOn', 'admin'],
    ['twoFactorOn', 'staff'],
  ]);
});

it("holds whoever is or becomes one of the required group until they enrol, but not a provider's user", async () => {
  const { enrol, signIn, host, withToken } = start({ requireTwoFactor: 'admin' });
  const [staff, { client: admin }] = [await signIn('staff'), await enrol('admin')];
  expect((await staff.get('tasks')).status).toBe(200);
  const script = withToken((await staff.post('core/tokens', { name: 'Script' })).body.secret);
  await admin.post('core/accounts/update', { id: 'staff', role: ['admin'] });
  expect((await script.get('tasks')).body.error.code).toBe('mustEnrol');
  for (const path of ['tasks', 'core/accounts', 'auth/sessions'])
    expect((await staff.get(path)).body.error.code).toBe('mustEnrol');
  await expect(authenticate(host, `Bearer ${staff.token}`)).rejects.toMatchObject({ code: 'mustEnrol' });
  expect((await staff.get('auth/access-token')).body.user.mustEnrol).toBe(true);

  const { client } = await enrol();
  expect([(await client.get('core/accounts')).status, (await script.get('tasks')).status]).toEqual([
    200, 200,
  ]);
  expect((await client.post('core/two-factor/off', { currentPassword: 'staff' })).status).toBe(409);

  const identity = { issuer: 'https://id.example', subject: '1', claims: { group: 'it' } };
  const granted: any = await Call.run(surroundingsOf(host), (call) =>
    admitter(call)('sso', async () => identity, { roles: { claim: 'group', map: { it: 'admin' } } }),
  );
  expect((await withToken(granted.access_token).get('core/accounts')).status).toBe(200);
});
