// The one way in which a record is made or changed, whichever call asks for it.
import { invalid, notFound } from '../api/ApiError';
import { extend } from '../api/extend';
import { newId } from '../api/newId';
import { assertValid } from '../api/validation';
import type { JsonObject } from '../manifest/json';
import { announce } from './announce';
import { trackBlobs } from './blobs';
import { nextId } from './counters';
import type { Row } from './Driver';
import { loadAssignments, loadDerive, loadHistory } from './lazyParts';
import { assertLinks, assertUnique } from './links';
import { copyToStore } from './oddTexts';
import { derivedFrom, nextCreated } from './rows';
import { assertPermitted, bound } from './rules';
import { runHook } from './runHook';
import { mayReach, parentRow } from './scope';
import { modelOf, tableOf, type StoreContext, type Write } from './StoreContext';

export async function assertParent(context: StoreContext, name: string, row: Row): Promise<void> {
  const { parent } = modelOf(context, name);
  if (!parent) return;
  const above = await parentRow(context, name, row);
  if (!above || above.removedAt !== undefined || !(await mayReach(context, parent.model, above)))
    throw notFound(parent.model, String(row.data[parent.field]));
}

/** A copy to store, with the schema's defaults, and the derived fields of `kept` in place of its own. */
function checked(context: StoreContext, name: string, fields: JsonObject, kept: JsonObject): JsonObject {
  const { parent, derived = [], neededFields = [] } = modelOf(context, name);
  const own = ['id', 'version', ...derived.map(({ field }) => field)].map((field) => [field, kept[field]]);
  const data = copyToStore(extend(fields, Object.fromEntries(own) as JsonObject), [
    'id',
    parent?.field ?? 'id',
  ]);
  assertValid(context.plugin.validators[name], data);
  const missing = neededFields.filter((field) => data[field] === undefined);
  if (missing.length > 0)
    throw invalid(
      Object.fromEntries(missing.map((field) => [field, { code: 'required', message: 'is required' }])),
    );
  return data;
}

/** The record as the model's `beforeWrite` leaves it, with its formulas worked out again. */
async function hooked(
  context: StoreContext,
  name: string,
  before: Row | undefined,
  data: JsonObject,
): Promise<JsonObject> {
  const model = modelOf(context, name);
  if (!model.loadHooks) return data;
  const write: Write = { operation: before ? 'update' : 'create', before: before?.data, after: data };
  const changed = checked(
    context,
    name,
    (await runHook(context, name, 'beforeWrite', write)) as JsonObject,
    data,
  );
  if (model.derived) (await loadDerive()).applyFormulas(model, changed);
  return changed;
}

async function put(context: StoreContext, name: string, before: Row | undefined, row: Row): Promise<void> {
  await assertUnique(context, name, before, row);
  await trackBlobs(context, name, before, row);
  // Those who are about to lose access must hear of it too.
  if (before) await announce(context, name, before);
  await context.transaction.put(tableOf(context, name), row);
  await announce(context, name, row);
  await rollUp(context, name, before, row);
  await conclude(context, name, row, {
    operation: before ? 'update' : 'create',
    before: before?.data,
    after: row.data,
  });
}

/** A new total is nobody's edit: it needs no permission, and it is no conflict for someone who has the form open. */
async function putTotals(context: StoreContext, name: string, row: Row, totals: JsonObject): Promise<void> {
  const model = modelOf(context, name);
  if (row.removedAt !== undefined)
    return context.transaction.put(tableOf(context, name), {
      ...row,
      data: totals,
      ...derivedFrom(model, totals),
    });
  const data = await hooked(context, name, row, totals);
  const isEdited =
    data !== totals && Object.keys((await loadHistory()).writtenChanges(model, totals, data)).length > 0;
  const version = (data.version = row.version + Number(isEdited));
  return put({ ...context, isUnrestricted: true }, name, row, {
    ...row,
    version,
    data,
    ...derivedFrom(model, data),
  });
}

/** Brings up to date the totals that a row adds to, given it on each side of a write where it is live. */
export async function rollUp(
  context: StoreContext,
  name: string,
  before: Row | undefined,
  after: Row | undefined,
): Promise<void> {
  const models = Object.values(context.plugin.models);
  if (!models.some(({ derived }) => derived?.some(({ rollup }) => rollup?.model === name))) return;
  for await (const { model, row, data } of (await loadDerive()).changedTotals(context, name, before, after))
    await putTotals(context, model, row, data);
}

/** What ends every write. */
export async function conclude(context: StoreContext, name: string, row: Row, write: Write): Promise<void> {
  if (modelOf(context, name).history && !context.isSeeding)
    await (await loadHistory()).noteWrite(context, name, row, write);
  if (modelOf(context, name).assigneeFields && !context.isSeeding)
    (await loadAssignments()).noteAssignments(context, name, write);
  if (modelOf(context, name).hasTriggers && !context.isSeeding) {
    const { watched } = context.changes;
    const key = JSON.stringify([tableOf(context, name), row.owner, row.id]);
    watched.set(key, { context, model: name, row, first: watched.get(key)?.first ?? write, last: write });
  }
  await runHook(context, name, 'afterWrite', write);
}

export function withDefaults(context: StoreContext, name: string, fields: JsonObject): JsonObject {
  const { defaults } = modelOf(context, name);
  if (!defaults) return { ...fields };
  const missing = Object.entries(bound(defaults, context.user?.id, context.today)).filter(
    ([field, value]) => fields[field] === undefined && ![value].flat().includes(undefined),
  );
  return extend(fields, Object.fromEntries(missing));
}

/** Stores a record's fields as a new row, or over `before`. Gives the row as hooks and totals have then left it. */
export async function writeRow(
  context: StoreContext,
  name: string,
  owner: string,
  written: JsonObject,
  before?: Row,
): Promise<Row> {
  const model = modelOf(context, name);
  // Asked at once as well, so that no hook runs and no fault is named for someone who may not write at all.
  if (before) await assertPermitted(context, name, 'update', before);
  const id =
    before?.data.id ?? written.id ?? (model.hasNumericId ? await nextId(context, name, owner) : newId());
  const version = (before?.version ?? 0) + 1;
  const fields = before ? written : withDefaults(context, name, written);
  const created = before?.created ?? nextCreated(context.now);
  const draft = {
    owner,
    id: String(id as string | number),
    version,
    created,
    text: '',
    sortKeys: {},
    data: fields,
  };

  let data = checked(context, name, fields, { id, version });
  if (!context.isSeeding) await assertLinks(context, name, before, { ...draft, data });
  if (model.derived) {
    const { applyOthers, applyFormulas } = await loadDerive();
    await applyOthers(context, name, { ...draft, data }, { before, written });
    applyFormulas(model, data);
  }
  data = await hooked(context, name, before, data);
  if (model.derived) assertValid(context.plugin.validators[name], data);

  const row: Row = { ...draft, data, ...derivedFrom(model, data) };
  await assertParent(context, name, row);
  await assertPermitted(context, name, before ? 'update' : 'create', before, row);
  await put(context, name, before, row);
  const mayHaveChanged =
    (await model.loadHooks?.())?.afterWrite ?? model.derived?.some(({ rollup }) => rollup?.model === name);
  return (mayHaveChanged && (await context.transaction.get(tableOf(context, name), owner, row.id))) || row;
}

/** Changes a record as a result of another write, and so whoever has made that one. */
export async function writeAlong(
  context: StoreContext,
  name: string,
  before: Row,
  fields: JsonObject,
): Promise<void> {
  const model = modelOf(context, name);
  const version = before.version + 1;
  const changed = copyToStore({ ...before.data, ...fields, version }, ['id']);
  if (model.derived) (await loadDerive()).applyFormulas(model, changed);
  const data = await hooked(context, name, before, changed);
  await put({ ...context, isUnrestricted: true }, name, before, {
    ...before,
    version,
    data,
    ...derivedFrom(model, data),
  });
}
