import type { Group, Grouping, Scalar } from '../api/Store';
import { inCodePointOrder } from './fieldValues';

/** The store's order, of values that are in code-point order. */
export function compare(a: Scalar | null, b: Scalar | null, descending = false): number {
  if (a === b) return 0;
  if (a === null || b === null) return a === null ? 1 : -1;
  const isBefore = typeof a === typeof b ? a < b : typeof a < typeof b;
  return isBefore === descending ? 1 : -1;
}

/** No two groups of one answer tie under it. */
export function groupOrder({ language, descending }: Grouping): (a: Group, b: Group) => number {
  // Without a second choice, an unknown language would sort as the server's machine does.
  const collator = language && new Intl.Collator([language, 'en'], { numeric: true });
  const byAlphabet = (a: unknown, b: unknown): number =>
    collator && typeof a === 'string' && typeof b === 'string'
      ? Number(!a) - Number(!b) || collator.compare(a, b) * (descending ? -1 : 1)
      : 0;
  const by = (a: Scalar | null = null, b: Scalar | null = null, isReversed?: boolean): number =>
    compare(inCodePointOrder(a), inCodePointOrder(b), isReversed);
  return (a, b) => byAlphabet(a.group, b.group) || by(a.group, b.group, descending) || by(a.split, b.split);
}
