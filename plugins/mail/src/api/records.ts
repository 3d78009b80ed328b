import { htmlToText } from '@dashloom/core/api';
import type { Store } from '@dashloom/core/api';
import { bare } from './addresses';
import { folderIds } from './folders';
import type { Address, Api, Attachment, Delivery, Mail } from './generated';

export type MailStore = Store<Api['models']>;

/** Well beyond the mail server's timeouts. A send that is older was cut off, and its outcome will never be stored. */
const SENDING_TIME = 5 * 60_000;

export const sendingCutoff = (now: Date): string => new Date(now.getTime() - SENDING_TIME).toISOString();

export const isSending = ({ delivery }: Mail, now: Date): boolean =>
  delivery?.state === 'sending' && delivery.startedAt >= sendingCutoff(now);

export async function findMail(store: MailStore, id: string): Promise<Mail | undefined> {
  return (await store.mail.find({ where: { id } }))[0];
}

/** The message and attachments as they are stored, with what is derived from them. */
export async function storedContent(
  store: MailStore,
  { message = '', attachments = [] }: Partial<Mail>,
): Promise<Pick<Mail, 'message' | 'text' | 'attachments' | 'hasAttachments'>> {
  const files: Attachment[] = [];
  for (const { id } of attachments) {
    const { name, type, size } = await store.blobs.info(id);
    files.push({ id, type, fileName: name, size });
  }
  return { message, text: htmlToText(message), attachments: files, hasAttachments: files.length > 0 };
}

/** Stored mails may hold a copy of a photo, and a list would carry one for each. */
const light = (address: Address): Address => (address.avatar?.startsWith('data:') ? bare(address) : address);

/** A mail as calls answer with it. */
export function presented(mail: Mail, now: Date): Mail {
  const { delivery } = mail;
  const isCutOff = delivery?.state === 'sending' && !isSending(mail, now);
  return {
    ...mail,
    from: light(mail.from),
    to: mail.to.map(light),
    cc: mail.cc.map(light),
    bcc: mail.bcc.map(light),
    ...(isCutOff && { delivery: { ...delivery, state: 'unconfirmed' } }),
    attachments: mail.attachments.map((file) => {
      const url = `/api/mail-app/attachments/${file.id}`;
      return { ...file, url, preview: file.type.startsWith('image/') ? url : '' };
    }),
  };
}

/** Stores how far a mail has got. Once nothing is left to try, it stops being a draft. */
export async function recordDelivery(store: MailStore, mail: Mail, delivery: Delivery): Promise<Mail> {
  if (delivery.state === 'sending' || delivery.state === 'failed')
    return store.mail.update(mail.id, { delivery });
  return store.mail.update(mail.id, {
    ...(await storedContent(store, { ...mail, message: mail.message + mail.quote })),
    delivery,
    quote: '',
    draft: false,
    time: delivery.startedAt,
    folder: mail.folder === folderIds.trash ? mail.folder : folderIds.sent,
  });
}
