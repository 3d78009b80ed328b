import equal from 'fast-deep-equal';
import type { JsonObject } from '../../manifest/json';

const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || value === '' || (Array.isArray(value) && value.length === 0);

/** The fields whose values differ from the record's. Leaving blank what the record lacks is no change. */
export function changesTo(record: JsonObject, values: JsonObject): JsonObject {
  const changed = Object.entries(values).filter(
    ([field, value]) => !equal(value, record[field]) && !(isBlank(value) && isBlank(record[field])),
  );
  return Object.fromEntries(changed);
}

/** The fields that two people have changed in different ways. */
export function clashingFields(base: JsonObject, mine: JsonObject, theirs: JsonObject): string[] {
  return Object.keys(mine).filter(
    (field) => !equal(theirs[field], base[field]) && !equal(theirs[field], mine[field]),
  );
}
