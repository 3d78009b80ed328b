import { mailboxOf } from './addresses';
import { folderIds } from './folders';
import type { Address, Mail } from './generated';
import { storedContent, type MailStore } from './records';
import { newMessageId } from './thread';

type Wording = Partial<Pick<Mail, 'subject' | 'message' | 'quote' | 'attachments'>>;

const printOf = ({ subject = '', message = '', quote = '', attachments = [] }: Wording): string =>
  JSON.stringify([subject, message, quote, attachments.map(({ id }) => id)]);

type Recipients = Pick<Mail, 'to' | 'cc' | 'bcc'>;

const mailboxesOf = ({ to, cc, bcc }: Recipients): string =>
  JSON.stringify([to, cc, bcc].map((list) => list.map(mailboxOf)));

export const saysTheSame = (a: Wording, b: Wording): boolean => printOf(a) === printOf(b);

/** Puts a draft's text in Sent, addressed to those who got it. */
export async function fileEdition(
  store: MailStore,
  draft: Mail,
  reached: string[],
  startedAt: string,
): Promise<void> {
  const { from, subject, messageId, references } = draft;
  const gotIt = (address: Address): boolean => reached.includes(mailboxOf(address));
  await store.mail.insert({
    ...(await storedContent(store, { ...draft, message: draft.message + draft.quote })),
    from,
    to: draft.to.filter(gotIt),
    cc: draft.cc.filter(gotIt),
    bcc: draft.bcc.filter(gotIt),
    subject,
    messageId,
    references,
    time: startedAt,
    read: true,
    folder: folderIds.sent,
    delivery: { state: 'sent', startedAt, reached },
  });
}

/**
 * What a change of text does to a draft that has been offered before. Some may have the old text, so that is filed, and
 * the new one is another message, which nobody has yet.
 */
export async function revise(
  store: MailStore,
  stored: Mail,
  next: Wording & Recipients,
): Promise<Partial<Mail>> {
  if (!stored.draft || !stored.delivery) return {};
  // What the writer has changed leaves only when they send it.
  const { willRetry: _willRetry, ...delivery } = stored.delivery;
  if (delivery.state === 'sending') delivery.state = 'unconfirmed';
  if (saysTheSame(stored, next)) return mailboxesOf(stored) === mailboxesOf(next) ? {} : { delivery };
  const { reached, outdated = [], startedAt } = delivery;
  if (reached.length > 0) await fileEdition(store, stored, reached, startedAt);
  return {
    messageId: newMessageId(stored.from.email),
    delivery: { ...delivery, reached: [], outdated: [...new Set([...outdated, ...reached])] },
  };
}
