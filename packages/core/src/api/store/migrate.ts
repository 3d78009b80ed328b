import { isObject, type JsonObject } from '../../manifest/json';
import { ApiError, invalid } from '../ApiError';
import type { MigrationStep, Model } from '../PluginCode';
import { fieldErrors, type Validator } from '../validation';
import { all } from './Driver';
import { copyAsJson, derivedFrom, toRecord } from './rows';
import { modelOf, tableOf, type StoreContext } from './StoreContext';

/** What a model's stored records were last brought up to. */
export interface StoredFormat {
  formatVersion: number;
  /** Changes when defaults or search text must be derived again. */
  shape: string;
}

/** Every call compares each of its plugin's models with what is stored. */
const shapes = new WeakMap<Model, string>();

export function formatOf(model: Model): StoredFormat {
  const shape = shapes.get(model) ?? JSON.stringify([model.fields, model.search]);
  shapes.set(model, shape);
  return { formatVersion: model.formatVersion, shape };
}

type Conversion = (record: JsonObject) => JsonObject;

async function toFunction({ rename = {}, load }: MigrationStep): Promise<Conversion> {
  const convert = (await load?.())?.default ?? ((record: JsonObject) => record);
  const newNames = new Map(Object.entries(rename));
  return (record) => {
    const renamed = Object.entries(record).map(([field, value]) => [newNames.get(field) ?? field, value]);
    const converted: unknown = convert(Object.fromEntries(renamed) as JsonObject);
    // Either would otherwise pass for a record with no fields, and erase them all.
    if (!isObject(converted) || converted instanceof Promise)
      throw new Error('A migration must return the record, and must not be async.');
    return converted;
  };
}

/** What brings a record of this format to the model's own, in order. */
export function stepsAfter({ migrations = {} }: Model, formatVersion: number): Promise<Conversion[]> {
  const pending = Object.entries(migrations).filter(([version]) => Number(version) > formatVersion);
  return Promise.all(pending.map(([, step]) => toFunction(step)));
}

/** Brings every record of a model to its current format, or throws, which leaves them all as they were. */
export async function migrate(context: StoreContext, name: string, stored: StoredFormat): Promise<void> {
  const model = modelOf(context, name);
  const table = tableOf(context, name);
  if (stored.formatVersion > model.formatVersion) {
    const message = `The stored "${table}" records have format ${stored.formatVersion}, and this release reads up to ${model.formatVersion}. They are untouched: open them with the newer release.`;
    throw new ApiError(503, 'newerData', message);
  }
  const steps = await stepsAfter(model, stored.formatVersion);

  for (const row of await context.transaction.select(table, { where: all() })) {
    try {
      const converted = steps.reduce((record, step) => step(record), toRecord(row));
      const data = copyAsJson({ ...converted, id: row.data.id, version: row.version });
      const faults = fieldErrors(context.plugin.validators[name] as Validator, data);
      if (faults && steps.length > 0) throw invalid(faults);
      await context.transaction.put(table, { ...row, data, ...derivedFrom(model, data) });
    } catch (error) {
      const message = `The "${table}" record "${row.id}" cannot be brought to format ${model.formatVersion}, so nothing was changed: ${(error as Error).message}`;
      throw new ApiError(503, 'migrationFailed', message);
    }
  }
}
