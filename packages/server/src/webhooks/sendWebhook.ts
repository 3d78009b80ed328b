import { request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { ApiError, type WebhookRequest } from '@dashloom/core/internal/server';
import { Webhook } from 'standardwebhooks';

/** The specification's least. */
const SHORTEST_KEY = 24;

/** It is tried again, since whoever runs the server or the receiver may mend it. No message holds the address, which may be a secret. */
const failure = (message: string): ApiError => new ApiError(502, 'webhookFailed', message);

function settingsOf(
  env: NodeJS.ProcessEnv,
  { urlFrom, secretFrom }: Omit<WebhookRequest, 'id' | 'body' | 'signal'>,
): [URL, Webhook] {
  const [address, secret] = [urlFrom, secretFrom].map((name) => {
    const value = env[name]?.trim();
    if (!value) throw failure(`The environment variable ${name} is not set.`);
    return value;
  }) as [string, string];
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol))
    throw failure(`${urlFrom} must start with https:// or http://.`);
  const key = Buffer.from(secret.replace(/^whsec_/, ''), 'base64');
  if (!/^(whsec_)?[A-Za-z0-9+/]+=*$/.test(secret) || key.length < SHORTEST_KEY)
    throw failure(
      `${secretFrom} must be "whsec_" and at least ${SHORTEST_KEY} bytes in base64, as from \`openssl rand -base64 32\`.`,
    );
  return [url, new Webhook(key, { format: 'raw' })];
}

/** Posts a webhook, signed as Standard Webhooks says. Only a reply in the 200s counts, and no redirect is followed. */
export async function sendWebhook(
  env: NodeJS.ProcessEnv,
  { id, body, signal, ...names }: WebhookRequest,
): Promise<void> {
  const [url, signer] = settingsOf(env, names);
  const now = new Date();
  const headers = {
    'Content-Type': 'application/json',
    'User-Agent': 'Dashloom',
    'webhook-id': id,
    'webhook-timestamp': Math.floor(now.getTime() / 1000),
    'webhook-signature': signer.sign(id, now, body),
  };
  const status = await new Promise<number>((resolve, reject) => {
    const fail = ({ code = 'no reply' }: NodeJS.ErrnoException): void =>
      reject(failure(`The receiver could not be reached (${code}).`));
    (url.protocol === 'https:' ? httpsRequest : httpRequest)(
      url,
      { method: 'POST', headers, signal },
      (reply) => {
        // The body is read only to free the connection, and the time limit holds for it too.
        reply.on('close', () => resolve(reply.statusCode ?? 0)).resume();
      },
    )
      .on('error', fail)
      .end(body);
  });
  if (status >= 300)
    throw failure(`The receiver answered ${status}${status < 400 ? ', and no redirect is followed' : ''}.`);
}
