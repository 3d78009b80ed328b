import type { Model } from '../PluginCode';
import { all, equals, type Condition, type Row } from './Driver';
import { modelOf, tableOf, type StoreContext } from './StoreContext';

function rootModel(context: StoreContext, name: string): Model {
  const model = modelOf(context, name);
  return model.parent ? rootModel(context, model.parent.model) : model;
}

export const isPrivate = (context: StoreContext, name: string): boolean =>
  rootModel(context, name).scope === 'user';

export function ownerOf(context: StoreContext, name: string): string {
  if (!isPrivate(context, name)) return '';
  if (context.userId) return context.userId;
  throw new Error(`Records of "${name}" belong to a user, so they are seeded in "perUser", not in "once".`);
}

function membersOf(model: Model, row: Row): string[] {
  const members = row.data[model.members ?? ''];
  return Array.isArray(members) ? (members as string[]) : [];
}

export function parentRow(context: StoreContext, name: string, row: Row): Promise<Row | undefined> {
  const { model, field } = modelOf(context, name).parent as NonNullable<Model['parent']>;
  return context.transaction.get(tableOf(context, model), row.owner, String(row.data[field]));
}

/** Who may read a row. Nobody may once its parent is gone. */
export async function audienceOf(context: StoreContext, name: string, row: Row): Promise<string[] | 'all'> {
  const model = modelOf(context, name);
  if (!model.parent)
    return model.scope === 'shared' ? 'all' : model.scope === 'user' ? [row.owner] : membersOf(model, row);
  const parent = await parentRow(context, name, row);
  return parent ? audienceOf(context, model.parent.model, parent) : [];
}

export async function mayReach(context: StoreContext, name: string, row: Row): Promise<boolean> {
  const audience = await audienceOf(context, name, row);
  return audience === 'all' || context.userId === undefined || audience.includes(context.userId);
}

function membership(context: StoreContext, name: string): Condition {
  const { members, parent } = modelOf(context, name);
  if (context.userId === undefined || rootModel(context, name).scope !== 'members') return all();
  if (!parent) return { op: 'contains', field: members ?? '', value: context.userId };
  return {
    op: 'within',
    field: parent.field,
    table: tableOf(context, parent.model),
    where: membership(context, parent.model),
  };
}

/** `mayReach` as a condition, for rows that are not removed. */
export function visibleRows(context: StoreContext, name: string): Condition {
  return all(
    equals('$owner', ownerOf(context, name)),
    { op: 'null', field: '$removedAt' },
    membership(context, name),
  );
}
