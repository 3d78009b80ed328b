import { generateKeyPairSync } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';
import { managementApi } from './standIns';

export const clientId = 'dashloom';
const HOUR = 3600;

/** The provider's own pages fetch a font from Google. */
const page = (body: string) => `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${body}`;
const loginPage = page(
  '<form method="post"><input name="name" aria-label="Name"><button>Allow</button><button name="deny" value="1">Deny</button></form>',
);

/** A real OpenID provider that signs in any name, with the stand-in for Auth0's management API beside it. */
export function openIdProvider(issuer: string, homes: string[]) {
  // By default Auth0 gives no refresh token for its management API, and Google and Cognito know no such scope.
  const tenant = { allowsOfflineAccess: false, listsOfflineAccess: true, askedScopes: [] as string[] };
  const groups = new Map<string, string[]>();
  const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' });
  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: clientId,
        token_endpoint_auth_method: 'none',
        grant_types: ['authorization_code', 'refresh_token'],
        redirect_uris: homes.flatMap((home) => [`${home}callback`, `${home}oidc/callback`]),
        post_logout_redirect_uris: homes,
      },
    ],
    jwks: { keys: [key] },
    cookies: { keys: ['only for tests'] },
    scopes: ['openid', 'offline_access', 'read:current_user', 'update:current_user_metadata'],
    claims: { profile: ['username'], groups: ['groups'], email: ['email', 'email_verified'] },
    conformIdTokenClaims: false,
    ttl: Object.fromEntries(
      ['AccessToken', 'IdToken', 'RefreshToken', 'Grant', 'Interaction', 'Session'].map((name) => [
        name,
        HOUR,
      ]),
    ),
    clientBasedCORS: () => true,
    issueRefreshToken: () => tenant.allowsOfflineAccess,
    renderError: (context, fault) => void (context.body = page(JSON.stringify(fault))),
    findAccount: (_context, sub: string) => ({
      accountId: sub,
      claims: () => ({
        sub,
        username: sub.replace('auth0|', ''),
        groups: groups.get(sub),
        email: 'admin@example.com',
        email_verified: false,
      }),
    }),
    features: {
      devInteractions: { enabled: false },
      rpInitiatedLogout: {
        logoutSource(context, form: string) {
          context.body = page(
            `${form}<button form="op.logoutForm" name="logout" value="yes">Sign out</button>`,
          );
        },
      },
    },
  });
  provider.use(async (context, next) => {
    if (context.path === '/auth') tenant.askedScopes = String(context.query.scope).split(' ');
    await next();
    if (context.path === '/.well-known/openid-configuration' && !tenant.listsOfflineAccess)
      context.body.scopes_supported = ['openid', 'profile', 'email'];
  });
  const grantTypes: string[] = [];
  provider.on('grant.success', ({ oidc }) => grantTypes.push(oidc.params.grant_type));
  const api = managementApi((token) => provider.AccessToken.find(token));
  const protocol = provider.callback();

  async function interact(request: IncomingMessage, response: ServerResponse) {
    if (request.method === 'GET') return response.setHeader('Content-Type', 'text/html').end(loginPage);
    const form = new URLSearchParams(await text(request));
    if (form.has('deny')) return provider.interactionFinished(request, response, { error: 'access_denied' });
    const accountId = `auth0|${form.get('name')}`;
    const grant = new provider.Grant({ accountId, clientId });
    grant.addOIDCScope((await provider.interactionDetails(request, response)).params.scope);
    return provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  }

  function handle(request: IncomingMessage, response: ServerResponse) {
    const listener = { interaction: interact, api: api.handle }[request.url!.split('/')[1]] ?? protocol;
    void listener(request, response);
  }
  return { ...api, handle, grantTypes, tenant, groups };
}
