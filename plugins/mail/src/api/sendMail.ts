import { ApiError, invalid, type HandlerContext } from '@dashloom/core/api';
import { addressOf, bare, GUEST_ADDRESS, isAddress, mailboxOf } from './addresses';
import type { Sending } from './deliver';
import { folderIds } from './folders';
import type { Api, Handler, Mail } from './generated';
import { isSending, presented, recordDelivery, storedContent } from './records';
import { newMessageId } from './thread';

type Context = HandlerContext<Api, 'sendMail'>;

const LONGEST_NAME = 500;

function assertSendable({ options }: Context, mail: Mail): void {
  if (mail.to.length + mail.cc.length + mail.bcc.length === 0)
    throw invalid({ to: { code: 'noRecipient', message: 'needs a recipient' } });
  for (const field of ['to', 'cc', 'bcc'] as const) {
    const faulty = mail[field].find(({ email }) => !isAddress(email));
    if (faulty)
      throw invalid({
        [field]: { code: 'email', message: `holds "${faulty.email}", which is not an address` },
      });
    if (mail[field].some(({ name }) => name.length > LONGEST_NAME))
      throw invalid({
        [field]: {
          code: 'maxLength',
          message: `holds a name of over ${LONGEST_NAME} characters`,
          limit: LONGEST_NAME,
        },
      });
  }
  const limit = options.attachmentMegabytes * 2 ** 20;
  if (mail.attachments.reduce((sum, { size }) => sum + size, 0) > limit)
    throw new ApiError(
      413,
      'attachmentsTooLarge',
      `The attachments are larger than the limit of ${options.attachmentMegabytes} MB.`,
      { limit },
    );
}

/** Parts the mailboxes that still lack the mail into accounts, by their ids, and outside addresses. */
async function route(
  { people, mailer }: Context,
  mail: Mail,
): Promise<{ inside: Map<string, string>; outside: string[] }> {
  const inside = new Map<string, string>();
  const outside = new Map<string, string>();
  for (const address of [...mail.to, ...mail.cc, ...mail.bcc]) {
    const mailbox = mailboxOf(address);
    if (mail.delivery?.reached.includes(mailbox)) continue;
    const account =
      (await people.withEmail(mailbox))?.id ?? (mailer.isDemo && mailbox === GUEST_ADDRESS && 'guest');
    if (account) inside.set(mailbox, account);
    else outside.set(mailbox, address.email);
  }
  return { inside, outside: [...outside.values()] };
}

export const sendMail: Handler<'sendMail'> = async (context) => {
  const { store, user, mailer, tasks, now, body } = context;
  const stored = await store.mail.get(body.mailId);
  if (!stored.draft || isSending(stored, now)) return presented(stored, now);
  const { subject, references, messageId = newMessageId(addressOf(user).email) } = stored;
  const mail = { ...stored, messageId };
  assertSendable(context, mail);

  const { inside, outside } = await route(context, mail);
  const leaves = outside.length > 0 && !mailer.isDemo;
  if (leaves && !mailer.isConfigured)
    throw new ApiError(
      400,
      'noMailServer',
      `No mail server is configured, so mail cannot go to ${outside.join(', ')}.`,
    );
  if (leaves && user.role.length === 0)
    throw new ApiError(403, 'forbidden', 'Guests cannot send mail to outside addresses.');
  if (leaves) await mailer.reserve(outside);

  const startedAt = now.toISOString();
  const [to, cc] = [mail.to.map(bare), mail.cc.map(bare)];
  const content = await storedContent(store, { ...mail, message: mail.message + mail.quote });
  for (const [mailbox, account] of inside) {
    const bcc = mail.bcc.filter((address) => mailboxOf(address) === mailbox).map(bare);
    await store.mail.deliver(account, {
      ...content,
      from: addressOf(user),
      to,
      cc,
      bcc,
      subject,
      messageId,
      references,
      time: startedAt,
    });
  }
  if (leaves)
    await tasks.enqueue('deliver', { mailId: mail.id, startedAt, recipients: outside } satisfies Sending, {
      key: mail.id,
    });

  const state = leaves ? 'sending' : outside.length > 0 ? 'demo' : 'sent';
  const reached = [...(mail.delivery?.reached ?? []), ...inside.keys()];
  // A draft that is sent from Trash must show among the drafts if it fails.
  const filed = await store.mail.update(mail.id, { messageId, folder: folderIds.drafts });
  return presented(await recordDelivery(store, filed, { state, startedAt, reached }), now);
};
