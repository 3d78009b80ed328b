import { foldText, invalid } from '@dashloom/core/api';
import { bookOf, groupsOf, type Context } from './books';
import type { Group, Handler, Members } from './generated';

/** Checks a group as it has been written. Throwing takes the write back. */
async function checked(context: Context, written: Group): Promise<Group> {
  const isNamesake = ({ id, name }: Group): boolean =>
    id !== written.id && foldText(name.trim()) === foldText(written.name.trim());
  if ((await groupsOf(context).find()).some(isNamesake))
    throw invalid({ name: { code: 'groupTaken', message: 'is that of another group' } });
  return written;
}

export const addGroup: Handler<'addGroup'> = async (context) =>
  checked(context, await groupsOf(context).insert({ name: context.body.name.trim() }));

export const updateGroup: Handler<'updateGroup'> = async (context) =>
  checked(context, await groupsOf(context).update(context.body.id, context.body));

export const removeGroup: Handler<'removeGroup'> = (context) =>
  groupsOf(context).remove(context.body.groupId);

export const restoreGroup: Handler<'restoreGroup'> = async (context) => {
  await groupsOf(context).restore(context.body.groupId);
};

async function setMembership(
  context: Context,
  { groupId, contactIds }: Members,
  isMember: boolean,
): Promise<void> {
  const book = bookOf(context);
  await groupsOf(context).get(groupId);
  for (const id of contactIds) {
    const { groups } = await book.get(id);
    if (groups.includes(groupId) === isMember) continue;
    await book.update(id, {
      groups: isMember ? [...groups, groupId] : groups.filter((other) => other !== groupId),
    });
  }
}

export const addToGroup: Handler<'addToGroup'> = (context) => setMembership(context, context.body, true);

export const removeFromGroup: Handler<'removeFromGroup'> = (context) =>
  setMembership(context, context.body, false);
