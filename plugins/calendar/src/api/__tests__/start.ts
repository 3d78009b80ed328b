import { testPlugin, type TestOptions } from '@dashloom/core/testing';
import type { Api, EventDraft } from '../generated';

export async function start(options: TestOptions<Api> = {}) {
  const app = await testPlugin<Api>(new URL('../../../plugin.json', import.meta.url), {
    samples: false,
    ...options,
  });
  const between = (from: string, to: string) => app.admin.call('occurrences', { query: { from, to } });
  return {
    ...app,
    between,
    starts: async (from: string, to: string) =>
      (await between(from, to)).map((found) => found.start.slice(0, 16)),
    add: async (fields: Partial<EventDraft> = {}) => {
      const newEvent = {
        title: 'Review',
        start: '2026-03-03T14:00:00Z',
        end: '2026-03-03T15:00:00Z',
        ...fields,
      };
      const added = await app.admin.fetch('/api/calendar-app/add-event', {
        method: 'POST',
        headers: { 'Content-Type': 'application/json', Prefer: 'return=minimal' },
        body: JSON.stringify({ newEvent }),
      });
      const reply = await added.json();
      if (!added.ok) throw reply.error;
      return reply[0].id as string;
    },
  };
}
