import { expect, it } from 'vitest';
import { pacedSort } from './pacedSort';
import { seededRandom } from './seededRandom';

it('sorts as toSorted does, ties included', async () => {
  const random = seededRandom('sort');
  const byRank = (a, b) => a.rank - b.rank;
  const items = Array.from({ length: 2345 }, (_, id) => ({ id, rank: Math.floor(random() * 300) }));
  const sorted = items.toSorted(byRank);
  for (const given of [[], items, sorted, sorted.toReversed()])
    expect(await pacedSort(given, byRank)).toEqual(given.toSorted(byRank));
});
