import { ApiError, type MailMessage, type TaskContext } from '@dashloom/core/api';
import { fileEdition } from './editions';
import { folderIds } from './folders';
import type { Api, Mail, TaskHandler } from './generated';
import { outgoingText } from './outgoingText';
import { findMail, isSending, recordDelivery } from './records';
import { messageIdsIn, referencesIn } from './thread';

export interface Sending {
  mailId: string;
  /** Tells this send from any later one of the same draft. */
  startedAt: string;
  /** The outside addresses. */
  recipients: string[];
}

/** False once the draft has been edited, trashed or sent again. */
function isWanted(mail: Mail, { startedAt }: Sending, now: Date): boolean {
  const { draft, folder, delivery } = mail;
  if (!draft || delivery?.startedAt !== startedAt) return false;
  const isOpen = delivery.state === 'sending' || !!delivery.willRetry;
  return isSending(mail, now) || (isOpen && folder !== folderIds.trash);
}

async function messageOf(
  { store, user }: TaskContext<Api, Sending>,
  mail: Mail,
  recipients: string[],
): Promise<MailMessage> {
  const html = mail.message + mail.quote;
  return {
    recipients,
    to: mail.to.map(({ email }) => email),
    cc: mail.cc.map(({ email }) => email),
    names: Object.fromEntries([...mail.to, ...mail.cc].map(({ email, name }) => [email, name])),
    messageId: messageIdsIn(mail.messageId)[0],
    references: referencesIn(mail.references),
    senderName: user?.name,
    replyTo: user?.email,
    subject: mail.subject,
    html,
    text: outgoingText(html),
    attachments: await Promise.all(mail.attachments.map(({ id }) => store.blobs.get(id))),
  };
}

/** Offers a draft to the mail server for those who lack it, and again later while that may help. */
const deliver: TaskHandler<Sending> = async (context) => {
  const { payload, store, mailer, attempt, isLastAttempt, now, transaction } = context;
  const mail = await findMail(store, payload.mailId);
  if (!mail?.delivery || !isWanted(mail, payload, now)) return;
  const earlier = Object.entries(mail.delivery.refusals ?? {}).filter(([, reply]) => !reply.startsWith('4'));
  const settled = [...mail.delivery.reached, ...earlier.map(([address]) => address.toLowerCase())];
  const recipients = payload.recipients.filter((address) => !settled.includes(address.toLowerCase()));
  const message = await messageOf(context, mail, recipients);
  const { error, accepted, refusals, isTemporary } = await mailer.sendNow(message, {
    isReserved: attempt === 1,
  });
  const taken = accepted.map((email) => email.toLowerCase());

  await transaction(async ({ store: later }) => {
    const current = await findMail(later, mail.id);
    if (!current?.delivery) return;
    // The text was changed while this attempt was under way, so the draft is no longer what went out.
    if (current.messageId !== mail.messageId) {
      if (taken.length > 0) await fileEdition(later, mail, taken, payload.startedAt);
      return;
    }
    const reached = [...current.delivery.reached, ...taken];
    // An attempt that was given up for lost has no say over the one that followed it.
    if (!isWanted(current, payload, now))
      await later.mail.update(mail.id, { delivery: { ...current.delivery, reached } });
    else
      await recordDelivery(later, current, {
        state: error === undefined && earlier.length === 0 ? 'sent' : 'failed',
        willRetry: (isTemporary && !isLastAttempt) || undefined,
        reason: error,
        refusals: Object.fromEntries([
          ...earlier,
          ...refusals.map(({ address, reply }) => [address, reply] as const),
        ]),
        startedAt: payload.startedAt,
        reached,
      });
  });
  if (error && isTemporary) throw new ApiError(503, 'mailDeferred', error);
};

export default deliver;
