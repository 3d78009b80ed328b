import { sql } from '../kysely';
import { JOURNAL_TABLE, tableRef } from '../names';
import { columnsOf, rowColumns } from '../storedRows';
import type { Syntax } from '../Syntax';

const journal = sql.id(JOURNAL_TABLE);
const ownSchema = sql`(select oid from pg_namespace where nspname = current_schema())`;

const noteWrite = sql`create or replace function dashloom_note_write() returns trigger language plpgsql
  set search_path from current as $$ begin
    if tg_op = 'INSERT' then insert into ${journal} (sql_name, owner, id) values (tg_table_name, new.owner, new.id);
    else insert into ${journal} (sql_name, ${rowColumns}) values (tg_table_name, ${columnsOf('old')});
    end if;
    return null;
  end $$`;

export const syntax: Syntax = {
  types: { text: sql`text collate "C"`, json: sql`jsonb`, bytes: sql`bytea` },
  extract: (keys) =>
    sql`((fields ${sql.join(
      keys.map((key, index) => sql`${sql.raw(index === keys.length - 1 ? '->>' : '->')} ${sql.lit(key)}`),
      sql` `,
    )}) collate "C")`,
  atMost: (text, limit) => sql`least(${text}, ${limit})`,
  // An index of trigrams serves this, and not strpos.
  includes: (text, part) => sql`${text} like ${`%${part.replace(/[\\%_]/g, '\\$&')}%`}`,
  isAmong: (value, list) => sql`${value} = any(${list})`,
  estimated: (test) => test,
  locks: { skip: sql`for update skip locked`, wait: sql`for update` },
  objectNames: sql`select relname as name from pg_class where relnamespace = ${ownSchema}
    union all select tgname from pg_trigger join pg_class on pg_class.oid = tgrelid where relnamespace = ${ownSchema}`,
  coversExpressions: false,
  // Writers only add entries, so none conflicts with another. They commit in any order, so a position is a snapshot.
  journal: {
    ownColumns: sql`seq bigint generated always as identity primary key, xact bigint not null default txid_current()`,
    mark: sql`xact`,
    position: sql`txid_current_snapshot()::text`,
    isAfter: (position) => sql`xact >= txid_snapshot_xmin(${position}::txid_snapshot)
      and (id is null or not txid_visible_in_snapshot(xact, ${position}::txid_snapshot))`,
    triggers: (table, name) => [
      sql`create trigger ${sql.id(name)} after insert or update or delete on ${tableRef(table)}
        for each row execute function dashloom_note_write()`,
    ],
    onCreate: [noteWrite],
    // A dump brings along the numbers of another server's transactions.
    onStart: [sql`delete from ${journal} where xact >= txid_snapshot_xmax(txid_current_snapshot())`],
    mayRewind: true,
  },
};
