import type { Condition, Field, Order, Row } from '../api/store/Driver';
import type { Group, Scalar } from '../api/store/Store';
import { isObject } from '../manifest/json';

type Test = (row: Row) => boolean;

function reader(field: Field): (row: Row) => unknown {
  if (field.startsWith('$sortKeys.')) {
    const name = field.slice('$sortKeys.'.length);
    return (row) => row.sortKeys[name];
  }
  if (field.startsWith('$')) {
    const column = field.slice(1) as keyof Row;
    return (row) => row[column];
  }
  const path = field.split('.');
  return (row) => {
    let value: unknown = row.data;
    for (const key of path) value = isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
    return value;
  };
}

const HIGH_UNITS = /[\uD800-\uFFFF]/g;

/** SQL orders text by code point, and "<" by UTF-16 unit. They agree once surrogates are moved to the top. */
function inCodePointOrder<Value extends Scalar | null>(value: Value): Value {
  if (typeof value !== 'string') return value;
  return value.replace(HIGH_UNITS, (unit) =>
    String.fromCharCode(unit.charCodeAt(0) + (unit < '\uE000' ? 0x2000 : -0x800)),
  ) as Value;
}

const comparisons: Record<'gt' | 'gte' | 'lt' | 'lte', (held: Scalar, value: Scalar) => boolean> = {
  gt: (held, value) => held > value,
  gte: (held, value) => held >= value,
  lt: (held, value) => held < value,
  lte: (held, value) => held <= value,
};

/** Turns a condition into a function once, since it then runs for every row. */
export async function toTest(
  condition: Condition,
  selectIn: (table: string, where: Condition) => Promise<Row[]>,
): Promise<Test> {
  if ('of' in condition) {
    const tests: Test[] = [];
    for (const inner of condition.of) tests.push(await toTest(inner, selectIn));
    return condition.op === 'and'
      ? (row) => tests.every((test) => test(row))
      : (row) => tests.some((test) => test(row));
  }
  if (condition.op === 'text') return (row) => row.text.includes(condition.word);
  const read = reader(condition.field);
  switch (condition.op) {
    case 'null':
      return (row) => (read(row) ?? null) === null;
    case 'notNull':
      return (row) => (read(row) ?? null) !== null;
    case 'eq':
      return (row) => read(row) === condition.value;
    case 'ne':
      return (row) => read(row) !== condition.value;
    case 'in':
    case 'within': {
      const values = new Set<unknown>(
        condition.op === 'in'
          ? condition.values
          : (await selectIn(condition.table, condition.where)).map(({ data }) => data.id),
      );
      return (row) => values.has(read(row));
    }
    case 'contains':
      return (row) => {
        const held = read(row);
        return Array.isArray(held)
          ? held.includes(condition.value)
          : typeof held === 'string' && typeof condition.value === 'string' && held.includes(condition.value);
      };
    default: {
      const holds = comparisons[condition.op];
      const value = inCodePointOrder(condition.value);
      return (row) => {
        const held = read(row);
        return typeof held === typeof value && holds(inCodePointOrder(held as Scalar), value);
      };
    }
  }
}

function compare(a: Scalar | null, b: Scalar | null, descending: boolean): number {
  if (a === b) return 0;
  if (a === null || b === null) return a === null ? 1 : -1;
  const isBefore = typeof a === typeof b ? a < b : typeof a < typeof b;
  return isBefore === descending ? 1 : -1;
}

const asScalar = (value: unknown): Scalar | null =>
  value === undefined || typeof value === 'object' ? null : (value as Scalar);

export function sortRows(rows: Row[], order: Order[]): Row[] {
  const columns = order.map(({ field, descending }) => {
    const read = reader(field);
    return { values: rows.map((row) => inCodePointOrder(asScalar(read(row)))), descending };
  });
  const positions = rows
    .map((_row, index) => index)
    .sort((a, b) => {
      for (const { values, descending } of columns) {
        const difference = compare(values[a] ?? null, values[b] ?? null, descending);
        if (difference !== 0) return difference;
      }
      return 0;
    });
  return positions.map((index) => rows[index] as Row);
}

export function groupRows(rows: Row[], groupBy: Field | undefined, sum: Field | undefined): Group[] {
  const [readGroup, readAmount] = [groupBy, sum].map((field) => (field ? reader(field) : undefined));
  const groups = new Map<Scalar | null, Group>(groupBy ? [] : [[null, { group: null, count: 0, sum: 0 }]]);
  for (const row of rows) {
    const key = asScalar(readGroup?.(row));
    const group = groups.get(key) ?? { group: key, count: 0, sum: 0 };
    const amount = readAmount?.(row);
    groups.set(key, {
      group: key,
      count: group.count + 1,
      sum: group.sum + (typeof amount === 'number' ? amount : 0),
    });
  }
  return [...groups.values()].sort((a, b) =>
    compare(inCodePointOrder(a.group), inCodePointOrder(b.group), false),
  );
}
