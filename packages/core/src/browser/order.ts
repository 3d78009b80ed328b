import type { Order, Row } from '../store/Driver';
import type { Group, Grouping, Scalar } from '../api/Store';
import { inCodePointOrder, reader } from '../store/fieldValues';
import { compare, groupOrder } from '../store/groupOrder';

const asScalar = (value: unknown): Scalar | null =>
  value === undefined || typeof value === 'object' ? null : (value as Scalar);

/** The first `count` rows in this order. */
export function sortRows(rows: Row[], order: Order[], count = Infinity): Row[] {
  const columns = order.map(({ field, descending }) => {
    const read = reader(field);
    const values = Array.from<Scalar | null | undefined>({ length: rows.length });
    // Read when first wanted, since the later columns only settle ties.
    const at = (index: number): Scalar | null =>
      (values[index] ??= inCodePointOrder(asScalar(read(rows[index] as Row))));
    return { at, descending };
  });
  function byOrder(a: number, b: number): number {
    for (const { at, descending } of columns) {
      const difference = compare(at(a), at(b), descending);
      if (difference !== 0) return difference;
    }
    return 0;
  }

  // Most rows come after the last of those kept so far, which takes one comparison to see.
  let kept: number[] = [];
  let last: number | undefined;
  for (let index = 0; index < rows.length; index++) {
    if (last !== undefined && byOrder(index, last) > 0) continue;
    kept.push(index);
    if (kept.length <= 2 * count) continue;
    kept = kept.sort(byOrder).slice(0, count);
    last = kept.at(-1);
  }
  return kept
    .sort(byOrder)
    .slice(0, count)
    .map((index) => rows[index] as Row);
}

export function groupRows(rows: Row[], { groupBy, prefix, splitBy, sum }: Grouping): Group[] {
  const [readGroup, readSplit, readAmount] = [groupBy, splitBy, sum].map((field) =>
    field ? reader(field) : undefined,
  );
  const groups = new Map<unknown, Group>(groupBy ? [] : [[null, { group: null, count: 0, sum: 0 }]]);
  for (const row of rows) {
    const whole = asScalar(readGroup?.(row));
    const group = prefix && typeof whole === 'string' ? Array.from(whole).slice(0, prefix).join('') : whole;
    const split = readSplit && { split: asScalar(readSplit(row)) };
    const key = split ? JSON.stringify([group, split]) : group;
    const found = groups.get(key) ?? { group, ...split, count: 0, sum: 0 };
    const amount = readAmount?.(row);
    found.count++;
    if (typeof amount === 'number') found.sum += amount;
    groups.set(key, found);
  }
  return [...groups.values()].sort(groupOrder({}));
}
