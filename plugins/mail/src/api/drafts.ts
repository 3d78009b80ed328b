import { ApiError, foldText, notFound } from '@dashloom/core/api';
import { addressOf, distinct, isAddress } from './addresses';
import { folderIds } from './folders';
import type { Handler } from './generated';
import { findMail, isSending, presented, storedContent } from './records';
import { notDiscarded } from './views';

const SUGGESTIONS = 6;

export const saveDraft: Handler<'saveDraft'> = async ({ store, user, now, body }) => {
  const { id, version, copyOf, to, cc, bcc, subject, quote } = body;
  const stored = await findMail(store, id);
  if (!stored && version !== undefined) throw notFound('mail', id);
  if (stored && (!stored.draft || isSending(stored, now)))
    throw new ApiError(409, 'alreadySent', `The mail "${id}" has been sent, and can no longer be changed.`);

  const content = await storedContent(store, { ...stored, ...body });
  const fields = { to, cc, bcc, subject, quote, ...content, from: addressOf(user), time: now.toISOString() };
  if (stored) return presented(await store.mail.update(id, { ...fields, version }), now);

  const original = copyOf ? await findMail(store, copyOf) : undefined;
  const delivery = original?.delivery?.state === 'failed' ? original.delivery : undefined;
  return presented(
    await store.mail.insert({ ...fields, id, delivery, draft: true, read: true, folder: folderIds.drafts }),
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
  return distinct([...accounts.map(addressOf), ...correspondents]).slice(0, SUGGESTIONS);
};

export const uploadAttachment: Handler<'uploadAttachment'> = async ({ store, body }) => {
  const { name, ...file } = await store.blobs.put(body);
  return { ...file, fileName: name };
};

export const attachment: Handler<'attachment'> = ({ store, query }) => store.blobs.get(query.id);
