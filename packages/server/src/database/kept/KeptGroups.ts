import {
  groupOrder,
  groupRows,
  pacedSort,
  type Group,
  type Grouping,
  type Row,
} from '@dashloom/core/internal/server';
import type { Changes } from './journal';

/** A total that has shrunk by this much has lost digits that counting again would show. */
const MOST_SHRINKING = 16;

interface Total extends Group {
  /** What rounding has dropped from its sum, so that a thousand changes leave no drift. */
  dropped?: number;
  largest?: number;
}

function plus(total: Total, { sum: own }: Group, sign: 1 | -1): Total {
  const [earlier, amount] = [total.sum, sign * own];
  const sum = earlier + amount;
  const lost = Math.abs(earlier) >= Math.abs(amount) ? earlier - sum + amount : amount - sum + earlier;
  return {
    ...total,
    count: total.count + sign,
    sum,
    dropped: (total.dropped ?? 0) + lost,
    largest: Math.max(total.largest ?? Math.abs(earlier), Math.abs(sum)),
  };
}

const isSound = ({ sum, largest = 0 }: Total): boolean =>
  Number.isFinite(sum) && largest <= MOST_SHRINKING * Math.abs(sum);

/** One aggregate's answer, in order. It never changes, since transactions of different ages share it. */
export class KeptGroups {
  private readonly totals: Total[];
  private readonly grouping: Grouping;

  private constructor(totals: Total[], grouping: Grouping) {
    this.totals = totals;
    this.grouping = grouping;
  }

  static async of(groups: Group[], grouping: Grouping): Promise<KeptGroups> {
    return new KeptGroups(await pacedSort(groups, groupOrder(grouping)), grouping);
  }

  get size(): number {
    return this.totals.length;
  }

  first(limit?: number): Group[] {
    return this.totals
      .slice(0, limit)
      .map(({ dropped = 0, largest: _largest, ...group }) => ({ ...group, sum: group.sum + dropped }));
  }

  /** The answer after these changes. Nothing, if one of them took most of a total away. */
  after(changes: Changes['rows'], test: (row: Row) => boolean): KeptGroups | undefined {
    const { grouping } = this;
    const order = groupOrder(grouping);
    const totals = this.totals.slice();
    function placeOf(group: Group): number {
      let [low, high] = [0, totals.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (order(totals[middle] as Total, group) < 0) low = middle + 1;
        else high = middle;
      }
      return low;
    }
    function add(row: Row | undefined, sign: 1 | -1): boolean {
      const [own] = row && test(row) ? groupRows([row], grouping) : [];
      if (!own) return true;
      const place = placeOf(own);
      const held = totals[place];
      if (!held || order(held, own) !== 0) {
        totals.splice(place, 0, own);
        return sign > 0;
      }
      const total = plus(held, own, sign);
      if (total.count > 0) totals[place] = total;
      else totals.splice(place, 1, ...(grouping.groupBy ? [] : [{ group: null, count: 0, sum: 0 }]));
      return total.count === 0 || isSound(total);
    }
    const isFollowed = changes.every(([before, after]) => add(after, 1) && add(before, -1));
    return isFollowed ? new KeptGroups(totals, grouping) : undefined;
  }
}
