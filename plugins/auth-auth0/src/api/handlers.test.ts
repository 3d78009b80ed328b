import { testPlugin } from '@dashloom/core/testing';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { afterEach, expect, it, vi } from 'vitest';

const { publicKey, privateKey } = await generateKeyPair('RS256');
afterEach(() => void vi.unstubAllGlobals());

/** `calledItself` is the issuer that discovery and the token name. */
async function exchange(issuer: string | undefined, calledItself: string, claims = {}) {
  const documents = {
    [`${issuer}/.well-known/openid-configuration`]: { issuer: calledItself, jwks_uri: `${issuer}/keys` },
    [`${issuer}/keys`]: { keys: [await exportJWK(publicKey)] },
  };
  vi.stubGlobal('fetch', async (address: string) => Response.json(documents[address]));
  const idToken = await new SignJWT({ iss: calledItself, aud: 'app', sub: 'auth0|1', ...claims })
    .setProtectedHeader({ alg: 'RS256' })
    .setExpirationTime('1h')
    .sign(privateKey);
  const { guest } = await testPlugin(new URL('../../plugin.json', import.meta.url), {
    options: issuer ? { issuer, clientId: 'app' } : {},
  });
  return guest.call('exchange', { body: { idToken } });
}

it("finds the issuer's keys, with or without its last slash, and maps the profile", async () => {
  const profile = {
    username: 'محمد',
    name: 'Other',
    picture: 'https://a.example/me.png',
    email: 'm@a.example',
    email_verified: true,
  };
  expect(await exchange('https://a.example', 'https://a.example/', profile)).toMatchObject({
    user: {
      from: 'auth0',
      role: ['admin'],
      data: { displayName: 'محمد', photoURL: profile.picture, email: profile.email },
    },
  });
});

it('refuses a token for another application', async () => {
  expect(await exchange('https://b.example', 'https://b.example', { aud: 'other' })).toHaveProperty('error');
});

it('trusts no issuer but the configured one', async () => {
  await expect(exchange('https://c.example', 'https://d.example')).rejects.toMatchObject({ status: 502 });
  await expect(exchange(undefined, 'https://d.example')).rejects.toMatchObject({ code: 'notSetUp' });
});
