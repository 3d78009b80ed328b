import { testPlugin, type TestClient, type TestOptions } from '@dashloom/core/testing';
import type { Api } from '../generated';

export const STAFF = 'staff@example.com';
export const people = (...emails: string[]) => emails.map((email) => ({ name: '', email }));
export const inboxOf = async (client: TestClient<Api>) => (await client.call('mails')).items;

export async function start(options: TestOptions<Api> = {}) {
  const app = await testPlugin<Api>(new URL('../../../plugin.json', import.meta.url), {
    samples: false,
    ...options,
  });
  const { admin } = app;
  const stored = (mailId = 'draft') => admin.call('mail', { query: { mailId } });
  return {
    ...app,
    stored,
    save: (fields = {}) => admin.call('saveDraft', { body: { id: 'draft', ...fields } }),
    send: async (mailId = 'draft') => stored((await admin.call('sendMail', { body: { mailId } })).id),
    upload: (text: string) =>
      admin.call('uploadAttachment', {
        body: { name: 'çizim.txt', type: 'text/plain', bytes: new TextEncoder().encode(text) },
      }),
  };
}
