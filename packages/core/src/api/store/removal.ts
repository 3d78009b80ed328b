import { DAY } from '../calendarDate';
import { deleteBlobs, trackBlobs } from './blobs';
import { all, equals, type Row } from './Driver';
import { audienceOf } from './scope';
import type { Scalar } from './Store';
import { tableOf, type StoreContext } from './StoreContext';

/** Removed records can be restored until this instant has passed them. */
export const removalCutoff = ({ now }: StoreContext): number => now.getTime() - DAY;

/** The row and everything beneath it, each with its model's name. */
async function withDescendants(context: StoreContext, name: string, row: Row): Promise<[string, Row][]> {
  const family: [string, Row][] = [[name, row]];
  for (const [childName, { parent }] of Object.entries(context.plugin.models)) {
    if (parent?.model !== name) continue;
    const where = all(equals('$owner', row.owner), equals(parent.field, row.data.id as Scalar));
    for (const child of await context.transaction.select(tableOf(context, childName), { where })) {
      for (const member of await withDescendants(context, childName, child)) family.push(member);
    }
  }
  return family;
}

/** A child that was removed by itself earlier keeps its own mark, so restoring its parent leaves it removed. */
export async function setRemoved(
  context: StoreContext,
  name: string,
  row: Row,
  removed: boolean,
): Promise<void> {
  const mark = `${name}/${row.id}`;
  const audience = await audienceOf(context, name, row);
  for (const [memberName, member] of await withDescendants(context, name, row)) {
    const { removedAt: _at, removedWith, ...live } = member;
    if (removedWith !== (removed ? undefined : mark)) continue;
    const table = tableOf(context, memberName);
    await context.transaction.put(
      table,
      removed ? { ...live, removedAt: context.now.getTime(), removedWith: mark } : live,
    );
    context.changes.add(table, audience);
  }
}

export async function deleteForGood(context: StoreContext, name: string, row: Row): Promise<void> {
  for (const [memberName, member] of await withDescendants(context, name, row)) {
    await trackBlobs(context, memberName, member, undefined);
    await context.transaction.delete(tableOf(context, memberName), member.owner, member.id);
  }
}

/** Deletes what was removed, and the blobs that nothing has held, for over a day. */
export async function sweep(context: StoreContext): Promise<void> {
  const value = removalCutoff(context);
  for (const name of Object.keys(context.plugin.models)) {
    const expired = await context.transaction.select(tableOf(context, name), {
      where: { op: 'lt', field: '$removedAt', value },
    });
    for (const row of expired) await deleteForGood(context, name, row);
  }
  await deleteBlobs(context, { op: 'lt', field: 'idleSince', value });
}
