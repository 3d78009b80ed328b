import isEqual from 'fast-deep-equal';
import { DAY } from '../api/calendarDate';
import { newId } from '../api/newId';
import type { Model } from '../api/PluginCode';
import type { HistoryEntry, ListQuery, Page } from '../api/Store';
import type { JsonObject } from '../manifest/json';
import { announce } from './announce';
import { all, equals, plainRow, type Condition, type Row } from './Driver';
import { readableModel } from './fieldRules';
import { copyJson, nextCreated, textsAt } from './rows';
import { HISTORY, modelOf, tableOf, type StoreContext, type Write } from './StoreContext';

const KEPT_FOR = 366 * DAY;
const SWEPT_AT_ONCE = 100;

/** Every entry lies under the owner "", so that one index gives a plugin's in order. */
export interface StoredEntry extends Omit<HistoryEntry, 'id'> {
  formatVersion: 1;
  /** The key of its record, as `keyOf` writes it. */
  record: string;
  model: string;
  /** The model's `formatVersion`, by which its fields are named. */
  modelVersion: number;
  /** The keys of `changes`, where a query can see them. */
  fields: string[];
  /** What a record that was deleted for good was called. */
  title?: string;
}

const keyOf = (name: string, { owner, id }: Row): string => JSON.stringify([name, owner, id]);

export const entries = (...conditions: Condition[]): Condition =>
  all(equals('$owner', ''), { op: 'null', field: '$removedAt' }, ...conditions);

/** The fields that differ, but for those that the store keeps itself. */
export function writtenChanges(
  { derived = [] }: Model,
  before: JsonObject = {},
  after: JsonObject = {},
): HistoryEntry['changes'] {
  const isBlank = (value: unknown): boolean => (value ?? '') === '' || isEqual(value, []);
  const differing = Object.keys({ ...before, ...after }).filter(
    (field) =>
      !['id', 'version'].includes(field) &&
      !derived.some((other) => other.field === field) &&
      !isEqual(before[field], after[field]) &&
      !(isBlank(before[field]) && isBlank(after[field])),
  );
  return Object.fromEntries(
    differing.map((field) => [field, { from: before[field] ?? null, to: after[field] ?? null }]),
  );
}

export async function noteWrite(
  context: StoreContext,
  name: string,
  row: Row,
  { operation, before, after }: Write,
): Promise<void> {
  const model = modelOf(context, name);
  const changes =
    operation === 'create' || operation === 'update' ? writtenChanges(model, before, after) : {};
  if (operation !== 'update' || Object.keys(changes).length > 0)
    await note(context, name, row, operation, changes);
}

/** An action that changes no field, such as one that sends a letter, still has an entry. */
export function noteAction(
  context: StoreContext,
  name: string,
  key: string,
  rows: Row[],
): () => Promise<void> {
  const isNoted = new Map(rows.map((row) => [keyOf(name, row), false]));
  context.changes.action = { table: tableOf(context, name), key, isNoted };
  return async () => {
    for (const row of rows.filter((other) => !isNoted.get(keyOf(name, other)))) {
      await note(context, name, row, 'update', {});
      await announce(context, name, row);
    }
    context.changes.action = undefined;
  };
}

async function note(
  context: StoreContext,
  name: string,
  row: Row,
  operation: Write['operation'],
  changes: HistoryEntry['changes'],
): Promise<void> {
  const record = keyOf(name, row);
  const { action } = context.changes;
  const isByAction = action?.table === tableOf(context, name) && action.isNoted.has(record);
  if (isByAction) action.isNoted.set(record, true);
  const entry: StoredEntry = {
    formatVersion: 1,
    record,
    model: name,
    modelVersion: modelOf(context, name).formatVersion,
    ...(isByAction && { via: action.key }),
    by: context.user?.id ?? null,
    ...(context.user?.token && { token: context.user.token.name }),
    action: operation,
    changes,
    fields: Object.keys(changes),
    at: context.now.toISOString(),
  };
  const isForGood = operation === 'remove' && modelOf(context, name).origin;
  await addEntry(context, isForGood ? { ...entry, ...(await lastWords(context, name, row)) } : entry);
}

/** The row will not be there to name, and its source may give its id to another, whose history this is not. */
async function lastWords({ plugin }: StoreContext, name: string, row: Row): Promise<Partial<StoredEntry>> {
  const { resources = {} } = (await plugin.loadResources?.()) ?? {};
  const titleField = Object.values(resources).find(({ model }) => model === name)?.titleField;
  return {
    record: JSON.stringify([name, row.owner, row.id, 'gone']),
    title: textsAt(row.data, [titleField ?? 'id']).join(' '),
  };
}

export function addEntry(context: StoreContext, entry: object): Promise<void> {
  return context.transaction.put(tableOf(context, HISTORY), {
    ...plainRow('', newId(), entry),
    created: nextCreated(context.now),
  });
}

function presentName({ migrations = {} }: Model, field: string, modelVersion: number): string {
  return Object.entries(migrations).reduce(
    (name, [version, { rename = {} }]) =>
      Number(version) > modelVersion && Object.hasOwn(rename, name) ? (rename[name] as string) : name,
    field,
  );
}

/** An entry with only the fields that the model still has, and that the user may read. */
export function readableEntry(context: StoreContext, { id, data }: Row): HistoryEntry {
  const { model: name, modelVersion, at, by, action, via, token, changes } = data as unknown as StoredEntry;
  const model = readableModel(context, name);
  const named = Object.entries(changes).map(
    ([field, change]) => [presentName(model, field, modelVersion), copyJson(change)] as const,
  );
  return {
    id,
    at,
    by,
    action,
    ...(via && { via }),
    ...(token && { token }),
    changes: Object.fromEntries(named.filter(([field]) => model.fields.includes(field))),
  };
}

/** An edit of fields that the user may not read is no entry for them, not even an empty one. */
export async function historyOf(
  context: StoreContext,
  name: string,
  row: Row,
  { limit, offset }: Pick<ListQuery, 'limit' | 'offset'>,
): Promise<Page<HistoryEntry>> {
  const model = readableModel(context, name);
  const formerNames = Object.values(model.migrations ?? {}).flatMap(({ rename = {} }) => Object.keys(rename));
  const names = [
    ...model.fields,
    ...formerNames.filter((field) => model.fields.includes(presentName(model, field, 0))),
  ];
  const where = entries(equals('record', keyOf(name, row)), {
    op: 'or',
    of: [
      { op: 'ne', field: 'action', value: 'update' },
      { op: 'notNull', field: 'via' },
      ...names.map((value): Condition => ({ op: 'contains', field: 'fields', value })),
    ],
  });
  const table = tableOf(context, HISTORY);
  const order = [{ field: '$created', descending: true }];
  const rows = await context.transaction.select(table, { where, order, limit, offset });
  return {
    items: rows.map((entry) => readableEntry(context, entry)),
    total: await context.transaction.count(table, where),
  };
}

export async function deleteHistory(
  context: Pick<StoreContext, 'plugin' | 'transaction'>,
  records: [name: string, row: Row][],
): Promise<void> {
  if (records.length === 0) return;
  const table = tableOf(context, HISTORY);
  const where = entries({
    op: 'in',
    field: 'record',
    values: records.map(([name, row]) => keyOf(name, row)),
  });
  for (const { id } of await context.transaction.select(table, { where }))
    await context.transaction.delete(table, '', id);
}

/** From the oldest, a batch at a time, until one is young enough. */
export async function sweepHistory(context: StoreContext): Promise<void> {
  const table = tableOf(context, HISTORY);
  const cutoff = new Date(context.now.getTime() - KEPT_FOR).toISOString();
  const oldest = {
    where: entries(),
    order: [{ field: '$created', descending: false }],
    limit: SWEPT_AT_ONCE,
  };
  let expired: Row[];
  do {
    expired = (await context.transaction.select(table, oldest)).filter(
      ({ data }) => (data.at as string) < cutoff,
    );
    for (const { id } of expired) await context.transaction.delete(table, '', id);
  } while (expired.length === SWEPT_AT_ONCE);
}
