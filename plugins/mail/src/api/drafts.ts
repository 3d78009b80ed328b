import { ApiError, foldText, imageTypeOf, imageTypes, notFound } from '@dashloom/core/api';
import { addressOf, bare, distinct, isAddress } from './addresses';
import { revise, saysTheSame } from './editions';
import { folderIds } from './folders';
import type { Delivery, Handler } from './generated';
import { findMail, isSending, presented, storedContent } from './records';
import { referencesOfReply } from './thread';
import { notDiscarded } from './views';

const SUGGESTIONS = 6;

export const saveDraft: Handler<'saveDraft'> = async ({ store, user, now, body }) => {
  const { id, version, copyOf, answers, subject, quote } = body;
  const [to, cc, bcc] = [body.to, body.cc, body.bcc].map((addresses) => addresses?.map(bare));
  const stored = await findMail(store, id);
  if (!stored && version !== undefined) throw notFound('mail', id);
  if (stored && (!stored.draft || isSending(stored, now)))
    throw new ApiError(409, 'alreadySent', `The mail "${id}" has been sent, and can no longer be changed.`);

  const content = await storedContent(store, { ...stored, ...body });
  const fields = { to, cc, bcc, subject, quote, ...content, from: addressOf(user), time: now.toISOString() };
  if (stored) {
    const revision = await revise(store, stored, { ...stored, ...body });
    return presented(await store.mail.update(id, { ...fields, ...revision, version }), now);
  }

  const original = copyOf ? await findMail(store, copyOf) : undefined;
  const isRetry = original?.delivery?.state === 'failed' && saysTheSame(original, body);
  const attempt = isRetry
    ? {
        delivery: { ...(original.delivery as Delivery), willRetry: undefined },
        messageId: original.messageId,
      }
    : {};
  const answered = answers ? await findMail(store, answers) : undefined;
  const references = answered ? referencesOfReply(answered) : original?.references;
  return presented(
    await store.mail.insert({
      ...fields,
      ...attempt,
      id,
      references,
      draft: true,
      read: true,
      folder: folderIds.drafts,
    }),
    now,
  );
};

export const suggestions: Handler<'suggestions'> = async ({ store, people, query }) => {
  const search = query.q.trim();
  if (!search) return [];
  const accounts = await people.list({ search, limit: SUGGESTIONS });
  const recent = await store.mail.find({
    search,
    where: { ...notDiscarded, draft: false },
    sort: '-time',
    limit: 50,
  });
  const correspondents = recent
    .flatMap(({ from, to, cc }) => [from, ...to, ...cc])
    .filter(({ name, email }) => isAddress(email) && foldText(`${name} ${email}`).includes(foldText(search)));
  const pictured = accounts.map((person) => ({ ...addressOf(person), avatar: person.avatar }));
  return distinct([...pictured, ...correspondents.map(bare)]).slice(0, SUGGESTIONS);
};

export const uploadAttachment: Handler<'uploadAttachment'> = async ({ store, body }) => {
  // A browser states the type from the name alone.
  const type = imageTypes.includes(body.type)
    ? (imageTypeOf(body.bytes) ?? 'application/octet-stream')
    : body.type;
  const { name, ...file } = await store.blobs.put({ ...body, type });
  return { ...file, fileName: name };
};

export const attachment: Handler<'attachment'> = ({ store, query }) => store.blobs.get(query.id);
