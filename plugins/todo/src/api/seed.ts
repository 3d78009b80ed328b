import { addDays } from '@dashloom/core/api';
import type { Seed, TodoDraft } from './generated';

const labels = {
  frontend: { id: 1, title: 'Frontend', color: '#2f9e63' },
  backend: { id: 2, title: 'Backend', color: '#8b5cf6' },
  api: { id: 3, title: 'API', color: '#e08a12' },
  issue: { id: 4, title: 'Issue', color: '#e5484d' },
  mobile: { id: 5, title: 'Mobile', color: '#1f8fe0' },
};

export const defaults: Seed = {
  async perUser({ store }) {
    for (const [handle, label] of Object.entries(labels)) await store.label.insert({ handle, ...label });
  },
};

/** `due` is in days from today. */
type Sample = Omit<TodoDraft, 'labels'> & { due?: number; tags: (keyof typeof labels)[] };

const sampleTodos: Sample[] = [
  {
    title: 'Review the new checkout flow',
    notes: 'Pay attention to the address step on small screens.',
    due: 0,
    tags: ['frontend', 'mobile'],
    starred: true,
  },
  {
    title: 'Fix duplicate invoice emails',
    notes: 'A retried webhook sends the same invoice twice.',
    due: -1,
    tags: ['backend', 'issue'],
    important: true,
  },
  { title: 'Write the release notes', notes: 'Mention saved views and the faster search.', due: 0, tags: [] },
  {
    title: 'Add rate limits to the public API',
    notes: 'Start at 600 requests a minute for each key.',
    due: 1,
    tags: ['api', 'backend'],
    important: true,
    starred: true,
  },
  {
    title: 'Prepare the İstanbul workshop',
    notes: 'Ask Çağrı for the room and the guest list.',
    due: 9,
    tags: [],
    starred: true,
  },
  {
    title: 'Check Arabic layouts on the order page',
    notes: 'Phone numbers and totals must keep their order.',
    due: 3,
    tags: ['frontend'],
  },
  {
    title: 'Find the cause of the crash on resume',
    notes: 'It happens after the phone has been offline for a while.',
    due: 2,
    tags: ['mobile', 'issue'],
    important: true,
  },
  {
    title: 'Archive orders older than five years',
    notes: 'Legal has agreed. Keep the invoices.',
    tags: ['backend'],
  },
  {
    title: 'Document the refund endpoints',
    notes: 'Include an example of a partial refund.',
    due: 14,
    tags: ['api'],
  },
  { title: 'Try passkeys for staff sign-in', notes: '', tags: ['frontend', 'backend'] },
  {
    title: 'Renew the payment provider certificate',
    notes: 'The old one is revoked.',
    due: -3,
    tags: ['backend'],
    completed: true,
  },
  {
    title: 'Shrink the product photos',
    notes: 'The catalogue page went from 4 MB to 900 kB.',
    due: -6,
    tags: ['frontend'],
    completed: true,
  },
  {
    title: 'Send the beta to the warehouse team',
    notes: '',
    due: -8,
    tags: ['mobile'],
    completed: true,
    starred: true,
  },
  {
    title: 'Move the changelog to the wiki',
    notes: 'Dropped: it stays beside the code.',
    tags: [],
    deleted: true,
  },
];

export const samples: Seed = {
  async perUser({ store, today }) {
    for (const { due, tags, ...todo } of sampleTodos.toReversed()) {
      const dates =
        due === undefined
          ? {}
          : { startDate: addDays(today, Math.min(due, 0) - 4), dueDate: addDays(today, due) };
      await store.todo.insert({ ...todo, ...dates, labels: tags.map((tag) => labels[tag].id) });
    }
  },
};
