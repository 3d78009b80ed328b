import { pacer } from './pacer';

const SORTED_AT_ONCE = 500;

/** `items.toSorted(order)` for a list that may be long, with a `pacer`'s pauses. */
export async function pacedSort<Item>(
  items: Item[],
  order: (a: Item, b: Item) => number,
  pause = pacer(),
): Promise<Item[]> {
  await pause();
  if (items.length <= SORTED_AT_ONCE) return items.toSorted(order);
  const left = await pacedSort(items.slice(0, items.length >> 1), order, pause);
  const right = await pacedSort(items.slice(left.length), order, pause);
  if (order(left.at(-1) as Item, right[0] as Item) <= 0) return left.concat(right);
  const merged: Item[] = [];
  let taken = 0;
  for (const item of left) {
    while (taken < right.length && order(right[taken] as Item, item) < 0) {
      if (merged.push(right[taken++] as Item) % 256 === 0) await pause();
    }
    if (merged.push(item) % 256 === 0) await pause();
  }
  return merged.concat(right.slice(taken));
}
