import type { Mail } from '../api/generated';

/** What the writer decides. */
export type DraftContent = Pick<Mail, 'to' | 'cc' | 'bcc' | 'subject' | 'message' | 'quote' | 'attachments'>;

export const blankDraft: DraftContent = {
  to: [],
  cc: [],
  bcc: [],
  subject: '',
  message: '',
  quote: '',
  attachments: [],
};

export function contentOf({ to, cc, bcc, subject, message, quote, attachments }: DraftContent): DraftContent {
  return { to, cc, bcc, subject, message, quote, attachments };
}

/** Equal for equal content, in whatever order a database hands its keys back. */
export function fingerprint({ to, cc, bcc, subject, message, quote, attachments }: DraftContent): string {
  const people = [to, cc, bcc].map((list) => list.map(({ name, email }) => [name, email]));
  return JSON.stringify([people, subject, message, quote, attachments.map(({ id }) => id)]);
}
