// Who reaches which rows: a model's scope, narrowed by its rules for reading and by those of its parents.
import type { JsonObject } from '../manifest/json';
import { all, any, equals, type Condition, type Row } from './Driver';
import { isPrivate, linksTo, passes, permittedRows, targetOf, type Target } from './rules';
import { modelOf, tableOf, type StoreContext } from './StoreContext';

export function ownerOf(context: StoreContext, name: string): string {
  if (!isPrivate(context, name)) return '';
  if (context.user) return context.user.id;
  throw new Error(`Records of "${name}" belong to a user, so they are seeded in "perUser", not in "once".`);
}

export function membersOf(context: StoreContext, name: string, row: Row): string[] {
  const members = row.data[modelOf(context, name).members ?? ''];
  return Array.isArray(members) ? (members as string[]) : [];
}

export function parentRow(context: StoreContext, name: string, row: Row): Promise<Row | undefined> {
  const { model = '', field = '' } = modelOf(context, name).parent ?? {};
  return context.transaction.get(tableOf(context, model), row.owner, String(row.data[field]));
}

export const isOpen = (condition: Condition): boolean => condition.op === 'and' && condition.of.length === 0;

/** Whether the user may read a row, were it not removed. Nobody may once its parent is gone. */
export async function mayReach(context: StoreContext, name: string, row: Row): Promise<boolean> {
  const { user } = context;
  if (!user) return true;
  const { scope, parent } = modelOf(context, name);
  if (scope === 'user' && row.owner !== user.id) return false;
  if (scope === 'members' && !membersOf(context, name, row).includes(user.id)) return false;
  if (parent) {
    const above = await parentRow(context, name, row);
    if (!above || !(await mayReach(context, parent.model, above))) return false;
  }
  const readable = permittedRows(context, name, 'read');
  return isOpen(readable) || passes(context, row, readable);
}

function reachedRows(context: StoreContext, name: string, skipsParent = false): Condition {
  const { user } = context;
  if (!user) return all();
  const { members, parent } = modelOf(context, name);
  const above = parent && !skipsParent ? reachedRows(context, parent.model) : all();
  return all(
    members ? { op: 'contains', field: members, value: user.id } : all(),
    parent && !isOpen(above)
      ? linksTo(parent.field, targetOf(context, name, parent.field) as Target, user.id, above)
      : all(),
    permittedRows(context, name, 'read'),
  );
}

export const liveRows = (owner: string): Condition =>
  all(equals('$owner', owner), { op: 'null', field: '$removedAt' });

/** `mayReach` as a condition, for rows that are not removed. */
export function visibleRows(context: StoreContext, name: string): Condition {
  return all(liveRows(ownerOf(context, name)), reachedRows(context, name));
}

/** The same beside a filter. Where that names one parent, asking that record spares the query a look at them all. */
export async function visibleBeside(
  context: StoreContext,
  name: string,
  filter: JsonObject = {},
): Promise<Condition> {
  const { parent } = modelOf(context, name);
  const id = parent && filter[parent.field];
  if (!parent || typeof id !== 'string' || context.sources || isOpen(reachedRows(context, parent.model)))
    return visibleRows(context, name);
  const owner = ownerOf(context, name);
  const above = await context.transaction.get(tableOf(context, parent.model), owner, id);
  const isReached =
    above?.data.id === id && above.removedAt === undefined && (await mayReach(context, parent.model, above));
  return all(liveRows(owner), isReached ? reachedRows(context, name, true) : any());
}
