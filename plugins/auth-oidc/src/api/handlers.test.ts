import { testPlugin } from '@dashloom/core/testing';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { expect, it, vi } from 'vitest';

const issuer = 'https://id.example';
const { publicKey, privateKey } = await generateKeyPair('ES256');
const manifest = new URL('../../plugin.json', import.meta.url);

async function start(options = {}, backend = {}) {
  const discovered = { issuer, jwks_uri: `${issuer}/keys`, keys: [await exportJWK(publicKey)] };
  vi.stubGlobal('fetch', async () => Response.json(discovered));
  const { guest } = await testPlugin(manifest, { options: { issuer, clientId: 'app', ...options }, backend });
  return async (claims): Promise<any> => {
    const token = new SignJWT({ iss: issuer, aud: 'app', sub: '1', ...claims });
    const idToken = await token.setProtectedHeader({ alg: 'ES256' }).setExpirationTime('1h').sign(privateKey);
    return guest.call('exchange', { body: { idToken } });
  };
}

it("takes roles from the signed token's claim, and only from a token for this app", async () => {
  const signIn = await start({ roles: { claim: 'realm_access.roles', map: { sales: 'staff' } } });
  const claims = { realm_access: { roles: ['admin', 'sales'] } };
  expect((await signIn(claims)).user).toMatchObject({ from: 'oidc', role: ['staff'] });
  expect(await signIn({ ...claims, aud: 'other' })).toHaveProperty('error');
});

it('admits no stranger without a mapping, even where sign-up is open', async () => {
  await expect((await start())({})).rejects.toMatchObject({ code: 'signUpClosed' });
});

it.each([
  [{ roles: { default: 'admin' } }, 'roles.default would make everyone at the provider an admin'],
  [{ roles: { claim: 'groups', map: { it: 'admn' } } }, 'Did you mean "admin"?'],
  [{ roles: { claim: 'groups' } }, 'needs both a "claim" and a "map"'],
  [{ clientId: '' }, 'backend.signIn.passwords leaves no way to sign in'],
  [{}, 'admits only those who are invited'],
])('refuses the options %j', async (options, problem) => {
  await expect(start(options, { signIn: { passwords: false } })).rejects.toThrow(problem);
});
