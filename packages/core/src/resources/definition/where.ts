// The filters that views, widgets, actions and addresses hold: the store's, with variables and periods.
import type { Scalar } from '../../api/Store';
import { isObject, type JsonObject } from '../../manifest/json';
import type { ResourceField } from './ResolvedResource';

export type Where = JsonObject;

/** The parameter that holds one as JSON, in a call and in an address. A field may well be called "where". */
export const WHERE = '_where';

export const whereOperators = [
  'in',
  'not',
  'gt',
  'gte',
  'lt',
  'lte',
  'contains',
  'matches',
  'null',
  'empty',
  'during',
];

/** The field types that `matches` can look in. */
export const matchedTypes = ['text', 'longText', 'email', 'url', 'phone'];

/** The days from today that "$today", "$today+7" or "$today-30" means. */
export function daysFromToday(operand: unknown): number | undefined {
  const found = typeof operand === 'string' && /^\$today([+-]\d{1,5})?$/.exec(operand);
  return found ? Number(found[1] ?? 0) : undefined;
}

/** A value that is never taken for a variable. */
export const literal = <Value extends Scalar>(value: Value): Value =>
  (typeof value === 'string' ? value.replace(/^\$/, '$$$$') : value) as Value;

export const fromLiteral = (text: string): string => text.replace(/^\$\$/, '$$');

/** The record's own fields that a filter looks at. */
export function fieldsIn(where: unknown): string[] {
  return Object.entries(isObject(where) ? where : {}).flatMap(([key, value]) =>
    key === '$and' || key === '$or' ? [value].flat().flatMap(fieldsIn) : (key.split('.')[0] ?? []),
  );
}

/** Those of them that it allows only one value. */
export const fixedIn = (where: Where = {}): string[] =>
  fieldsIn(where).filter((name) => name in where && !isObject(where[name]));

/** A list call's query, narrowed by further filters. */
export function narrowed<Query extends object>(query: Query, ...filters: (Where | undefined)[]): Query {
  const given = (query as JsonObject)[WHERE] as string | undefined;
  const added = filters.flatMap((filter) => (filter ? JSON.stringify(filter) : []));
  // Joined as text, so that a broken one from an address reaches the backend, which says what is wrong.
  const parts = given ? [given, ...added] : added;
  return { ...query, [WHERE]: parts.length > 1 ? `{"$and":[${parts.join()}]}` : parts[0] };
}

/** The records of one group from the `groups` call. Dates are grouped by month, as YYYY-MM. */
export function groupFilter({ name, type }: Pick<ResourceField, 'name' | 'type'>, key: Scalar | null): Where {
  if (key === null) return { [name]: { empty: true } };
  if (type !== 'date') return { [name]: literal(key) };
  const last = new Date(`${key}-01`);
  // A source may hold what is no date.
  if (Number.isNaN(last.getTime())) return { [name]: literal(key) };
  last.setUTCMonth(last.getUTCMonth() + 1, 0);
  return { [name]: { gte: `${key}-01`, lte: last.toISOString().slice(0, 10) } };
}

/** Nothing for a text that is no filter, which the backend then refuses in words. */
export function parseWhere(text: string | undefined): Where | undefined {
  try {
    const where: unknown = JSON.parse(text ?? '');
    return isObject(where) ? where : undefined;
  } catch {
    return undefined;
  }
}
