import type { ResolvedResource } from './ResolvedResource';
import { fixedIn } from './where';

/** With a rule's field and the order, an entry of four fields is as long as PostgreSQL allows. */
const MOST_FIXED = 2;

const firstOrder = (sort: string | undefined): string => sort?.match(/^-?[^$,-][^,]*/)?.[0] ?? '$created';

/** For the list and each view, the fields of an index that gives its first page, or that of each of its columns. */
export function pageIndexes({ views = [], sort }: ResolvedResource): string[][] {
  const ofViews = views.map(({ where, groupBy, sort: own = sort }) => {
    const fixed = [...new Set([...(groupBy ? [groupBy] : []), ...fixedIn(where)])];
    return [...fixed.slice(0, MOST_FIXED), firstOrder(own)];
  });
  return [[firstOrder(sort)], ...ofViews];
}
