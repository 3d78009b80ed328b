import { isObject, valueAt, type JsonObject } from '../../manifest/json';
import { foldText, sortKey } from '../foldText';
import type { Model } from '../PluginCode';
import type { Row } from './Driver';

let lastCreated = 0;

export function nextCreated(now: Date): number {
  lastCreated = Math.max(now.getTime() * 1000, lastCreated + 1);
  return lastCreated;
}

/** The texts at a dotted path, looking through lists on the way. */
export function textsAt(value: unknown, path: string[]): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => textsAt(item, path));
  const [key, ...rest] = path;
  if (key !== undefined) return isObject(value) ? textsAt(value[key], rest) : [];
  return typeof value === 'string' || typeof value === 'number' ? [String(value)] : [];
}

export function derivedFrom(model: Model, data: JsonObject): Pick<Row, 'text' | 'sortKeys'> {
  const texts = (model.search ?? []).map(
    (field) => [field, textsAt(data, field.split('.')).join(' ')] as const,
  );
  return {
    text: foldText(texts.map(([, text]) => text).join('\n')),
    sortKeys: Object.fromEntries(
      texts
        .filter(([, text]) => text.trim())
        .map(([field, text]) => {
          const value = valueAt(data, field.split('.'));
          return [field, typeof value === 'number' ? value : sortKey(text)];
        }),
    ),
  };
}

/** A copy as JSON would carry it, so that every driver stores the same and a handler cannot alter a stored row. */
export const copyAsJson = (value: object): JsonObject => JSON.parse(JSON.stringify(value)) as JsonObject;

/** For what is JSON already, and several times as fast. */
export function copyJson<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(copyJson) as Value;
  if (!isObject(value)) return value;
  const copy: JsonObject = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyJson(copy[key]);
  return copy as Value;
}

export const toRecord = (row: Row): JsonObject => copyJson(row.data);
