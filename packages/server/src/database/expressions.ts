// Queries and indexes are both built from these, since an index serves only the very same expression.
import type { Field } from '@dashloom/core/internal/server';
import { escapeKey, NOT_SCALAR, SORT_KEYS } from './encoding';
import type { Syntax } from './Syntax';
import type { Sql } from './Sql';
import { sql } from './kysely';

/** How many characters of a value an index holds. PostgreSQL refuses a row whose index entry is too long. */
export const HEAD_LENGTH = 160;

export interface Column {
  name: Sql;
  type: 'string' | 'number';
}

export const columns = new Map<Field, Column>([
  ['$owner', { name: sql`owner`, type: 'string' }],
  ['$id', { name: sql`id`, type: 'string' }],
  ['$created', { name: sql`created`, type: 'number' }],
  ['$removedAt', { name: sql`removed_at`, type: 'number' }],
  ['$removedWith', { name: sql`removed_with`, type: 'string' }],
]);

export interface FieldExpressions {
  /** The encoded value, or null. */
  held: Sql;
  /** The same for a scalar, and NOT_SCALAR for all else. */
  whole: Sql;
  /** The start of `whole`. */
  head: Sql;
  /** `head` with what is no scalar at the low end, so that it is last in a descending order too. */
  descendingHead: Sql;
}

export const notScalar: Sql = sql.lit(NOT_SCALAR);

function pathOf(field: Field): string[] {
  return field.startsWith(`${SORT_KEYS}.`)
    ? [SORT_KEYS, escapeKey(field.slice(SORT_KEYS.length + 1))]
    : field.split('.').map(escapeKey);
}

export function expressionsOf(syntax: Syntax, field: Field): FieldExpressions {
  const held = syntax.extract(pathOf(field));
  const whole = syntax.atMost(held, notScalar);
  const head = sql`substr(${whole}, 1, ${sql.lit(HEAD_LENGTH)})`;
  return { held, whole, head, descendingHead: sql`coalesce(nullif(${head}, ${notScalar}), '')` };
}
