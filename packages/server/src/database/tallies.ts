// Counting a list's rows takes time in step with their number, so SQLite keeps each owner's count as it writes.
// On PostgreSQL, any two writes to a table would then conflict over that one row.
import type { Condition } from '@dashloom/core/internal/store';
import { escapeText } from './encoding';
import type { Sql } from './Engine';
import { sql } from './kysely';
import { sqlNameOf, tableRef, TALLY_TABLE } from './names';
import type { Session } from './Session';

const tallies = sql.id(TALLY_TABLE);

/** Like indexes they are derived, and made at a start where they are missing. `objects` names what exists. */
export async function ensureTally(session: Session, table: string, objects: string[]): Promise<void> {
  const sqlName = sqlNameOf(table);
  if (objects.includes(`${sqlName}_tally_insert`)) return;
  const name = sql.lit(sqlName);
  const add = (row: 'old' | 'new', amount: number): Sql =>
    sql`insert into ${tallies} select ${name}, ${sql.raw(row)}.owner, ${sql.lit(amount)} where ${sql.raw(row)}.removed_at is null
        on conflict do update set live = live + excluded.live;`;
  const triggers = {
    insert: add('new', 1),
    delete: add('old', -1),
    update: sql`${add('old', -1)} ${add('new', 1)}`,
  };
  await session.run(
    sql`create table if not exists ${tallies} (sql_name text, owner text, live integer not null, primary key (sql_name, owner)) without rowid`,
  );
  await session.run(
    sql`insert or replace into ${tallies} select ${name}, owner, count(*) from ${tableRef(table)} where removed_at is null group by owner`,
  );
  for (const [event, body] of Object.entries(triggers))
    await session.run(
      sql`create trigger ${sql.id(`${sqlName}_tally_${event}`)} after ${sql.raw(event)} on ${tableRef(table)} begin ${body} end`,
    );
}

/** The kept count, if the condition asks for nothing but an owner's rows that are not removed. It may be null. */
export function tallyFor(table: string, where: Condition): Sql | undefined {
  const [first, second, ...more] = where.op === 'and' ? where.of : [];
  const isWholeList =
    first?.op === 'eq' && first.field === '$owner' && second?.op === 'null' && second.field === '$removedAt';
  if (!isWholeList || more.length > 0 || typeof first.value !== 'string') return undefined;
  return sql`(select live from ${tallies} where sql_name = ${sqlNameOf(table)} and owner = ${escapeText(first.value)})`;
}
