import { ApiError, invalid, unlessMissing, type FieldError } from '../api/ApiError';
import { reaches } from '../api/reaches';
import type { Id } from '../api/Store';
import { valueAt, type JsonObject } from '../manifest/json';
import { isPermitted } from '../manifest/permission';
import type { Link } from '../manifest/ResolvedModel';
import { all, equals, type Condition, type Row } from './Driver';
import { mayReach } from './scope';
import { contextIn, modelOf, ruledUser, tableOf, type StoreContext } from './StoreContext';

/** The ids in a field that holds one, or a list of them. */
export const idsIn = (record: JsonObject | undefined, field: string): Id[] =>
  [record?.[field] ?? []].flat().filter((id) => id !== '') as Id[];

/** The rows whose link holds this row's id. Many users' private records may link to a shared one. */
export function linkingTo(
  { field, many, isPrivate }: Pick<Link, 'field' | 'many' | 'isPrivate'>,
  target: Row,
): Condition {
  return all(isPrivate && !target.owner ? all() : equals('$owner', target.owner), {
    op: many ? 'contains' : 'eq',
    field,
    value: target.data.id as Id,
  });
}

/** The live record that an id in a row's link names, with the context of its plugin. */
export async function linkedRow(
  context: StoreContext,
  { owner }: Row,
  link: Link,
  id: Id,
): Promise<{ context: StoreContext; row: Row } | undefined> {
  const other = await contextIn(context, link.plugin);
  const whose = link.isPrivate ? owner || (context.user?.id ?? '') : '';
  const row = other && (await context.transaction.get(tableOf(other, link.model), whose, String(id)));
  return other && row && row.removedAt === undefined ? { context: other, row } : undefined;
}

/** Code may pass the rules, but not a token's limit to plugins. */
export function mayCall(context: StoreContext, { plugin, permission }: Link): boolean {
  if (!context.isSeeding && !reaches(context.user, plugin)) return false;
  const user = ruledUser(context);
  return !user || isPermitted(permission, user.role);
}

/** Only new ids are checked, so a deleted record blocks no other edit. One that is not readable does not exist. */
export async function assertLinks(
  context: StoreContext,
  name: string,
  before: Row | undefined,
  row: Row,
): Promise<void> {
  const { links = [], accountFields = [] } = modelOf(context, name);
  const faults: Record<string, FieldError> = {};
  function added(field: string): Id[] {
    const held = new Set(idsIn(before?.data, field));
    return idsIn(row.data, field).filter((id) => !held.has(id));
  }
  for (const link of links) {
    for (const id of added(link.field)) {
      const found = mayCall(context, link) && (await linkedRow(context, row, link, id));
      if (found && (await mayReach(found.context, link.model, found.row))) continue;
      faults[link.field] = { code: 'reference', message: `names no ${link.model} that exists` };
      break;
    }
  }
  for (const field of accountFields) {
    for (const id of added(field).filter((other) => other !== context.user?.id)) {
      if (!(await unlessMissing(context.people.get(String(id)))))
        faults[field] = { code: 'reference', message: 'names no account that exists' };
    }
  }
  if (Object.keys(faults).length > 0) throw invalid(faults);
}

/** The transaction runs as if alone, so of two that add the same value, the later one finds the earlier. */
export async function assertUnique(
  context: StoreContext,
  name: string,
  before: Row | undefined,
  row: Row,
): Promise<void> {
  const at = (record: JsonObject | undefined, path: string): unknown => valueAt(record, path.split('.'));
  for (const fields of modelOf(context, name).unique ?? []) {
    const values = fields.map((field) => at(row.data, field));
    const isBlank = values.some((value) => (value ?? '') === '' || typeof value === 'object');
    if (isBlank || fields.every((field, index) => at(before?.data, field) === values[index])) continue;
    const where = all(
      equals('$owner', row.owner),
      { op: 'null', field: '$removedAt' },
      { op: 'ne', field: '$id', value: row.id },
      ...fields.map((field, index) => equals(field, values[index] as Id)),
    );
    if ((await context.transaction.select(tableOf(context, name), { where, limit: 1 })).length === 0)
      continue;
    throw new ApiError(409, 'notUnique', `Another ${name} has this ${fields.join(' and ')}.`, {
      fields: Object.fromEntries(
        fields.map((field) => [field, { code: 'unique', message: 'is already in use' }]),
      ),
    });
  }
}
