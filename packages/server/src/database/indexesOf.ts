import type { ResolvedModel } from '@dashloom/core/internal/store';
import { SORT_KEYS } from './encoding';
import type { Sql, Syntax } from './Engine';
import { expressionsOf } from './expressions';
import { sql } from './kysely';

const live = sql`where removed_at is null`;

/** Each is what follows the table's name in "create index". */
export function indexesOf(syntax: Syntax, { indexes = [], search = [], parent }: ResolvedModel): Sql[] {
  const ascending = (field: string): Sql => sql`(owner, (${expressionsOf(syntax, field).head}), created)`;
  // Read backwards, the ascending index would give nulls first and ties in the wrong order.
  const descending = (field: string): Sql =>
    sql`(owner, (${expressionsOf(syntax, field).descendingHead}) desc, created)`;
  const sorted = indexes.map((field) => (search.includes(field) ? `${SORT_KEYS}.${field}` : field));
  return [
    sql`(owner, created) ${live}`,
    sql`(removed_at) where removed_at is not null`,
    // Restoring a parent looks for its removed children.
    ...(parent ? [ascending(parent.field)] : []),
    ...[...new Set([...indexes, ...sorted])]
      .filter((field) => field !== parent?.field)
      .map((field) => sql`${ascending(field)} ${live}`),
    ...sorted.map((field) => sql`${descending(field)} ${live}`),
  ];
}

export const blobIndexes = (syntax: Syntax): Sql[] => [
  sql`(owner, (${expressionsOf(syntax, 'idleSince').head}))`,
];
