import { ApiError, unlessMissing } from '@dashloom/core/api';
import { bookOf, bookWith, groupsOf, type Context } from './books';
import { completed, emailsOf, fullNameOf, valuesOf } from './details';
import type { Handler } from './generated';
import { changeMark, withUse } from './marks';
import { assertPhoto } from './photos';

export { exportCsv, exportVcard } from './exports';
export { addGroup, addToGroup, removeFromGroup, removeGroup, restoreGroup, updateGroup } from './groups';
export { contact, contacts, duplicates, overview, recipients, user } from './lookups';

async function assertGroups(context: Context, ids: string[] = [], held: string[] = []): Promise<void> {
  for (const id of ids) if (!held.includes(id)) await groupsOf(context).get(id);
}

async function setStars(context: Context, ids: string[], starred: boolean | 'toggle'): Promise<void> {
  for (const id of ids)
    await changeMark(context, id, (mark) => ({ starred: starred === 'toggle' ? !mark.starred : starred }));
}

export const addContact: Handler<'addContact'> = async (context) => {
  const { newContact, starred } = context.body;
  await assertGroups(context, newContact.groups);
  // Marks go by id across both books, so a caller never chooses one.
  const added = await bookOf(context).insert(
    completed({ ...newContact, id: undefined, copiedToTeam: false }, context.today),
  );
  if (starred) await setStars(context, [added.id], true);
  return added;
};

export const updateContact: Handler<'updateContact'> = async (context) => {
  const changes = context.body.contact;
  const book = await bookWith(context, changes.id);
  const before = await book.get(changes.id);
  await assertGroups(context, changes.groups, before.groups);
  const after = { ...before, ...changes, copiedToTeam: before.copiedToTeam };
  if (before.fullName && fullNameOf(after) !== fullNameOf(before)) after.fullName = '';
  return book.update(before.id, completed(after, context.today, valuesOf(emailsOf(before))));
};

export const removeContacts: Handler<'removeContacts'> = async (context) => {
  for (const id of context.body.contactIds) await (await bookWith(context, id)).remove(id);
};

export const removeContact: Handler<'removeContact'> = (context) =>
  removeContacts({ ...context, body: { contactIds: [context.body.contactId] } });

export const restoreContacts: Handler<'restoreContacts'> = async (context) => {
  for (const id of context.body.contactIds) {
    const restored = await unlessMissing(bookOf(context).restore(id));
    if (!restored) await context.store.contact.restore(id);
  }
};

export const shareContacts: Handler<'shareContacts'> = async ({ store, options, body }) => {
  if (!options.shared) throw new ApiError(403, 'forbidden', 'This address book is not shared with the team.');
  for (const id of body.contactIds) {
    const own = await store.contact.get(id);
    if (own.copiedToTeam) continue;
    // The copy keeps the id, and so the user's star. The original stays for the day that the option is turned off.
    await store.teamContact.insert({ ...own, groups: [] });
    await store.contact.update(id, { copiedToTeam: true });
  }
};

export const toggleStarredContact: Handler<'toggleStarredContact'> = (context) =>
  setStars(context, [context.body.contactId], 'toggle');

export const toggleStarredContacts: Handler<'toggleStarredContacts'> = (context) =>
  setStars(context, context.body.contactIds, 'toggle');

export const setContactsStarred: Handler<'setContactsStarred'> = (context) =>
  setStars(context, context.body.contactIds, true);

export const setContactsUnstarred: Handler<'setContactsUnstarred'> = (context) =>
  setStars(context, context.body.contactIds, false);

export const recordUse: Handler<'recordUse'> = (context) =>
  changeMark(context, context.body.contactId, (mark) => withUse(mark, context.body.kind, context.now));

export const uploadPhoto: Handler<'uploadPhoto'> = async ({ store, body }) => {
  assertPhoto(body);
  return { id: (await store.blobs.put(body)).id };
};

export const photo: Handler<'photo'> = ({ store, query }) => store.blobs.get(query.id);
