import { sql } from '../kysely';
import { JOURNAL_TABLE, sqlNameOf, tableRef } from '../names';
import type { Sql } from '../Sql';
import { columnsOf, rowColumns } from '../storedRows';
import type { Syntax } from '../Syntax';

const journal = sql.id(JOURNAL_TABLE);

function triggers(table: string, name: string): Sql[] {
  const noted = (columns: Sql, values: Sql): Sql =>
    sql`on ${tableRef(table)} begin
      insert into ${journal} (sql_name, ${columns}) values (${sql.lit(sqlNameOf(table))}, ${values}); end`;
  const withOldRow = noted(rowColumns, columnsOf('old'));
  return [
    sql`create trigger ${sql.id(name)} after insert ${noted(sql`owner, id`, sql`new.owner, new.id`)}`,
    sql`create trigger ${sql.id(`${name}_update`)} after update ${withOldRow}`,
    sql`create trigger ${sql.id(`${name}_delete`)} after delete ${withOldRow}`,
  ];
}

export const syntax: Syntax = {
  types: { text: sql`text`, json: sql`text`, bytes: sql`blob` },
  extract: (keys) => sql`(fields ->> ${sql.lit(`$${keys.map((key) => `."${key}"`).join('')}`)})`,
  atMost: (text, limit) => sql`min(coalesce(${text}, ${limit}), ${limit})`,
  includes: (text, part) => sql`instr(${text}, ${part}) > 0`,
  isAmong: (value, list) => sql`${value} in (select value from json_each(${JSON.stringify(list)}))`,
  estimated: (test, share) => sql`likelihood(${test}, ${sql.lit(share)})`,
  objectNames: sql`select name from sqlite_schema`,
  coversExpressions: true,
  // Writers take turns, and the last entry is never deleted, so its number is a position.
  journal: {
    ownColumns: sql`seq integer primary key`,
    mark: sql`seq`,
    position: sql`(select coalesce(max(seq), 0) from ${journal})`,
    isAfter: (position) => sql`seq > ${Number(position)}`,
    triggers,
    onCreate: [],
    onStart: [],
    mayRewind: false,
  },
};
