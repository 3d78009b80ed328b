import { isObject, valueAt, type JsonObject } from '../manifest/json';
import { foldText, sortKey } from '../api/foldText';
import type { Model } from '../api/PluginCode';
import { wordsInHtml } from '../api/wordsInHtml';
import type { Row } from './Driver';

let lastCreated = 0;

export function nextCreated(now: Date): number {
  lastCreated = Math.max(now.getTime() * 1000, lastCreated + 1);
  return lastCreated;
}

/** The texts at a dotted path, looking through lists on the way. */
export function textsAt(value: unknown, path: string[], depth = 0): string[] {
  if (Array.isArray(value))
    return value.length === 0 ? [] : value.flatMap((item) => textsAt(item, path, depth));
  const key = path[depth];
  if (key !== undefined) return isObject(value) ? textsAt(value[key], path, depth + 1) : [];
  return typeof value === 'string' || typeof value === 'number' ? [String(value)] : [];
}

/** Keys that only a query reads. No field's name has a space. */
export const textKey = (field: string): string => `text of ${field}`;
export const lengthKey = (field: string): string => `length of ${field}`;

/** A search of the row's common text would tell anyone what such a field holds, so it has a text of its own. */
export const isSearchedApart = ({ rules }: Model, field: string): boolean =>
  !!rules?.fields[field.split('.')[0] ?? '']?.read.length;

const paths = new Map<string, string[]>();

/** A key that was cut from a text just now is slow to look up. */
const pathOf = (field: string): string[] =>
  paths.get(field) ?? (paths.set(field, field.split('.')).get(field) as string[]);

export function derivedFrom(model: Model, data: JsonObject): Pick<Row, 'text' | 'sortKeys'> {
  const common: string[] = [];
  const sortKeys: Row['sortKeys'] = {};
  for (const field of model.search ?? []) {
    const path = pathOf(field);
    const written = textsAt(data, path).join(' ');
    const text = model.htmlFields?.includes(field) ? wordsInHtml(written) : written;
    if (isSearchedApart(model, field)) sortKeys[textKey(field)] = foldText(text);
    else common.push(foldText(text));
    if (!text.trim()) continue;
    const value = valueAt(data, path);
    sortKeys[field] = typeof value === 'number' ? value : sortKey(text);
  }
  for (const field of model.matchedFields ?? []) {
    const text = typeof data[field] === 'string' ? foldText(data[field]) : '';
    if (text && text !== sortKeys[field]) sortKeys[textKey(field)] = text;
  }
  for (const field of model.countedFields ?? []) {
    const { length } = (data[field] ?? []) as unknown[];
    if (length > 0) sortKeys[lengthKey(field)] = length;
  }
  return { text: common.join('\n'), sortKeys };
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
