import type { JsonObject } from '../../manifest/json';
import { isPermitted } from '../../manifest/permission';
import type { ResourceField } from '../../manifest/resources/ResolvedResource';
import { invalid, unlessMissing, type FieldError } from '../ApiError';
import { currencyDecimals } from './currencyDecimals';
import type { Records, ResourceCall } from './ResourceCall';

const exists = async (lookup: Promise<unknown>): Promise<boolean> => !!(await unlessMissing(lookup));

async function faultOf(
  { store, resources, people, user }: ResourceCall,
  { type, resource = '', currency }: ResourceField,
  value: unknown,
): Promise<FieldError | undefined> {
  const target = type === 'reference' && resources[resource];
  if (target) {
    // A record that the caller may not read gets the answer of one that does not exist.
    const isKnown =
      isPermitted(target.permission, user.role) &&
      (await exists((store[target.model] as Records).get(value as string)));
    return isKnown ? undefined : { code: 'reference', message: `names no ${target.model} that exists` };
  }
  if (type === 'account' && !(await exists(people.get(value as string))))
    return { code: 'reference', message: 'names no account that exists' };
  if (!currency || typeof value !== 'number') return undefined;
  const limit = currencyDecimals(currency);
  return Number(value.toFixed(limit)) === value
    ? undefined
    : { code: 'decimals', message: `must have at most ${limit} decimals`, limit };
}

/** The record with the changes made. Only what changes is checked, so a deleted reference blocks no other edit. */
async function withChanges(call: ResourceCall, stored: JsonObject): Promise<JsonObject> {
  const changes = call.body as JsonObject;
  const record = { ...stored, ...changes };
  const faults: Record<string, FieldError> = {};
  for (const field of call.resource.fields.filter(({ name }) => Object.hasOwn(changes, name))) {
    const { name, readOnly, emptied, required } = field;
    const value = changes[name];
    const isSame = (other: unknown): boolean => JSON.stringify(value) === JSON.stringify(other);
    if (isSame(stored[name])) continue;
    if (readOnly && (stored.id !== undefined || !isSame(field.default ?? null)))
      faults[name] = { code: 'readOnly', message: 'is read-only' };
    else if (value === null) record[name] = emptied;
    else if (value !== '' || required) {
      const fault = await faultOf(call, field, value);
      if (fault) faults[name] = fault;
    }
  }
  if (Object.keys(faults).length > 0) throw invalid(faults);
  return record;
}

export async function createRecord(call: ResourceCall): Promise<JsonObject> {
  const { records, resource, user } = call;
  const draft = await withChanges(call, {});
  const { members } = resource;
  if (members) draft[members] = [...new Set([user.id, ...((draft[members] ?? []) as string[])])];
  return records.insert(draft);
}

export async function updateRecord(call: ResourceCall): Promise<JsonObject> {
  const id = call.query.id as string;
  // Unlike a merge, replacing can take a key away.
  return call.records.replace(id, await withChanges(call, await call.records.get(id)));
}
