import { createInstance } from 'i18next';
import { expect, it } from 'vitest';
import en from '../../locales/en.json';
import { describeError } from './describeError';
import { sendRequest } from './sendRequest';

it("gives the user a failed request's id to quote", async () => {
  const t = await createInstance().init({ lng: 'en', resources: { en: { translation: en } } });
  const error = { code: 'unavailable', message: 'Away', requestId: '9f2c41d07ab3' };
  const connection = { fetch: async () => Response.json({ error }, { status: 503 }) };
  const failure = await sendRequest(
    connection as never,
    { method: 'GET', path: '/a' } as never,
    {},
    {},
  ).catch((thrown) => thrown);
  expect(describeError(t, failure)).toBe(`${en.errors.unavailable} Request ID: 9f2c41d07ab3`);
});
