import { testPlugin } from '@dashloom/core/testing';
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { beforeEach, expect, it, vi } from 'vitest';

const [google, stranger] = await Promise.all([generateKeyPair('RS256'), generateKeyPair('RS256')]);
const fetchKeys = vi.fn(async (_address: string) =>
  Response.json({ keys: [await exportJWK(google.publicKey)] }),
);
beforeEach(() => void vi.stubGlobal('fetch', fetchKeys));

const project = { apiKey: 'key', projectId: 'acme', databaseURL: 'https://acme.example' };
const claims = {
  iss: 'https://securetoken.google.com/acme',
  aud: 'acme',
  sub: 'uid',
  name: 'Çağrı Işık',
  exp: Math.floor(Date.now() / 1000) + 3600,
};
const sign = (changes = {}, key: any = google.privateKey, alg = 'RS256') =>
  new SignJWT({ ...claims, ...changes }).setProtectedHeader({ alg }).sign(key);
const unsigned = (changes = {}) => new UnsecuredJWT({ ...claims, ...changes }).encode();

async function start(options: object = project) {
  const { guest } = await testPlugin(new URL('../../plugin.json', import.meta.url), { options });
  return async (idToken: string | Promise<string>) =>
    guest.call('exchange', { body: { idToken: await idToken } });
}

it('fetches nothing until it is set up', async () => {
  await expect((await start({}))(sign())).rejects.toMatchObject({ code: 'notSetUp' });
  expect(fetchKeys).not.toHaveBeenCalled();
});

it("exchanges a token that Google's keys have signed", async () => {
  expect(await (await start())(sign({ role: ['staff'] }))).toMatchObject({
    user: { from: 'firebase', role: ['admin'], data: { displayName: 'Çağrı Işık' } },
  });
  expect(fetchKeys.mock.calls.map(([address]) => new URL(address).host)).toEqual(['www.googleapis.com']);
});

it('refuses any other key, algorithm, issuer or audience, and a token that has expired', async () => {
  const exchange = await start();
  for (const [fault, token] of Object.entries({
    key: sign({}, stranger.privateKey),
    algorithm: sign({}, new Uint8Array(32), 'HS256'),
    unsigned: unsigned(),
    issuer: sign({ iss: 'https://securetoken.google.com/other' }),
    audience: sign({ aud: 'other' }),
    expired: sign({ exp: claims.exp - 7200 }),
    endless: sign({ exp: undefined }),
    nobody: sign({ sub: '' }),
    junk: 'junk',
  }))
    expect(await exchange(token), fault).toEqual({ error: { token: 'The token was not accepted' } });
});

it("takes unsigned tokens only with the emulator, and still only the project's", async () => {
  const exchange = await start({ ...project, emulatorUrl: 'http://127.0.0.1:9099' });
  expect(await exchange(unsigned())).toHaveProperty('access_token');
  expect(await exchange(unsigned({ aud: 'other' }))).toHaveProperty('error');
});
