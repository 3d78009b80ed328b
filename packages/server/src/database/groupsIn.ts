import type { Group, Grouping } from '@dashloom/core/internal/server';
import { decodeScalar, NUMBER_PREFIX, TYPE_RANGES } from './encoding';
import type { Syntax } from './Syntax';
import { expressionsOf, HEAD_LENGTH, notScalar } from './expressions';
import { sql } from './kysely';
import type { Sql } from './Sql';

interface Found {
  value: string;
  split: string;
  count: number | string;
  total: number | null;
}

const isOfType = (encoded: Sql, type: keyof typeof TYPE_RANGES): Sql =>
  sql`${encoded} >= ${sql.lit(TYPE_RANGES[type][0])} and ${encoded} < ${sql.lit(TYPE_RANGES[type][1])}`;

function sumSql(syntax: Syntax, field: string): Sql {
  const { head } = expressionsOf(syntax, field);
  const amount = sql`cast(substr(${head}, ${sql.lit(NUMBER_PREFIX + 1)}) as double precision)`;
  return sql`sum(case when ${isOfType(head, 'number')} then ${amount} end)`;
}

function groupsSql(
  syntax: Syntax,
  from: Sql,
  { groupBy, prefix, splitBy, sum }: Grouping,
  part: 'head' | 'whole',
): Sql {
  const [value, split] = [groupBy, splitBy].map((field) =>
    field ? expressionsOf(syntax, field)[part] : notScalar,
  );
  const keys = splitBy ? '1, 2' : '1';
  const grouping = sql.raw(groupBy ? `group by ${keys} order by ${keys}` : '');
  const groups = sql`select ${value} as value, ${split} as split, count(*) as count,
    ${sum ? sumSql(syntax, sum) : sql`0`} as total ${from} ${grouping}`;
  if (!prefix || !groupBy) return groups;
  // An index gives whole values in order, so only their groups are left to be sorted, and not every row.
  return sql`select case when ${isOfType(sql`value`, 'string')} then substr(value, 1, ${sql.lit(Math.trunc(prefix) + 1)}) else value end as value,
    split, sum(count) as count, sum(total) as total from (${groups}) as whole group by 1, 2 order by 1, 2`;
}

/** Groups by the values' heads, which an index can give without reading a row, unless one of them was cut short. */
export async function groupsIn(
  syntax: Syntax,
  grouping: Grouping,
  scan: (part: string, write: (from: Sql) => Sql) => Promise<Found[]>,
): Promise<Group[]> {
  const run = (part: 'head' | 'whole'): Promise<Found[]> =>
    scan(part, (from) => groupsSql(syntax, from, grouping, part));
  const byHead = await run('head');
  const isCut = byHead.some(({ value, split }) => Math.max(value.length, split.length) >= HEAD_LENGTH);
  return (isCut ? await run('whole') : byHead).map(({ value, split, count, total }) => ({
    group: decodeScalar(value),
    ...(grouping.splitBy && { split: decodeScalar(split) }),
    count: Number(count),
    sum: total ?? 0,
  }));
}
