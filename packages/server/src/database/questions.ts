// What can be told of a query without running it.
import type { Condition } from '@dashloom/core/internal/server';

const LONGEST_KEY = 2000;

/** A text that only the same question has, unless it is too long to be worth keeping. */
export function keyOf(...parts: (string | number | object)[]): string | undefined {
  const key = JSON.stringify(parts);
  // JSON writes both infinities and NaN alike.
  return key.length > LONGEST_KEY || /[:,[]null\b/.test(key) ? undefined : key;
}

/** The tests that every row must pass. `all` has made them one flat list. */
const testsIn = (where: Condition): Condition[] => (where.op === 'and' ? where.of : [where]);

export function ownerIn(where: Condition): string | undefined {
  for (const test of testsIn(where))
    if (test.op === 'eq' && test.field === '$owner' && typeof test.value === 'string') return test.value;
  return undefined;
}

export const wordsIn = (where: Condition): string[] =>
  testsIn(where)
    .filter((test) => test.op === 'text')
    .map(({ word }) => word);
