// An FTS5 table of the three-letter runs in each row's search text. Filling it row by row would triple an import's time,
// so triggers only list the rows that have changed, and a search reads those too until they have been taken in.
import { escapeText } from '../encoding';
import type { WordIndex } from '../Engine';
import { sql } from '../kysely';
import { sqlNameOf, tableRef } from '../names';
import type { Session } from '../Session';
import type { Sql } from '../Sql';

/** A smaller table is read through, and so is one in which more rows than this may match. */
const MANY_ROWS = 2000;
/** A round of catching up ends after the batch in which it has had this many milliseconds. */
const ROUND = 20;
const BATCH = 100;
const MOST_RUNS = 30;

const partOf = (table: string, part: string): Sql => sql.id(`${sqlNameOf(table)}_${part}`);

async function exists(session: Session, table: string): Promise<boolean> {
  const name = `${sqlNameOf(table)}_words`;
  return (await session.run(sql`select 1 from sqlite_schema where name = ${name}`)).length > 0;
}

const listEveryRow = (table: string): Sql =>
  sql`insert or ignore into ${partOf(table, 'unread')} select rowid from ${tableRef(table)}`;

async function create(session: Session, table: string): Promise<void> {
  const trigger = (event: string, row: 'old' | 'new', when = 'true'): Sql =>
    sql`create trigger ${partOf(table, `unread_${event}`)} after ${sql.raw(event)} on ${tableRef(table)} when ${sql.raw(when)}
      begin insert into ${partOf(table, 'unread')} values (${sql.raw(row)}.rowid) on conflict do nothing; end`;
  for (const statement of [
    // The text is folded already.
    sql`create virtual table ${partOf(table, 'words')} using fts5(text, content = '', contentless_delete = 1,
      detail = none, tokenize = 'trigram case_sensitive 1')`,
    sql`create table ${partOf(table, 'unread')} (id integer primary key)`,
    trigger('insert', 'new'),
    trigger('update', 'new', 'old.search_text <> new.search_text'),
    trigger('delete', 'old'),
    listEveryRow(table),
  ])
    await session.run(statement);
}

/** A copy that was made by dumping the database has numbered the rows anew. */
async function mendNumbers(session: Session, table: string): Promise<void> {
  const sumOf = (rows: Sql): Sql =>
    sql`(select total(rowid) from ${rows} where rowid not in ${partOf(table, 'unread')})`;
  const indexed = partOf(table, 'words_docsize');
  const lastOf = (rows: Sql): Sql => sql`(select coalesce(max(rowid), 0) from ${rows})`;
  // The sums agree if every gap that has closed is among the unread, but the last number has fallen even then.
  const hasMoved = sql`select 1 where ${sumOf(tableRef(table))} <> ${sumOf(indexed)}
    or ${lastOf(tableRef(table))} < ${lastOf(partOf(table, 'unread'))}`;
  if ((await session.run(hasMoved)).length === 0) return;
  await session.run(sql`insert or ignore into ${partOf(table, 'unread')} select rowid from ${indexed}`);
  await session.run(listEveryRow(table));
}

const isLong = async (session: Session, rows: Sql): Promise<boolean> =>
  (await session.run(sql`select 1 from ${rows} limit 1 offset ${MANY_ROWS}`)).length > 0;

function runsIn(words: string[]): string[] {
  const runs = words.flatMap((word) => {
    const letters = Array.from(escapeText(word.slice(0, 200).replace(/(?<=^.{199})[\uD800-\uDBFF]$/s, '')));
    return letters.slice(2).map((_last, start) => letters.slice(start, start + 3).join(''));
  });
  return [...new Set(runs)].slice(0, MOST_RUNS);
}

export const wordIndex: WordIndex = {
  async layOut(session, tables) {
    for (const table of tables) if (await exists(session, table)) await mendNumbers(session, table);
    return [];
  },

  async catchUp(session, table) {
    if (!(await exists(session, table))) {
      if (!(await isLong(session, tableRef(table)))) return false;
      await create(session, table);
    }
    const [words, unread] = [partOf(table, 'words'), partOf(table, 'unread')];
    const batch = sql`(select id from ${unread} order by id limit ${BATCH})`;
    for (
      const end = performance.now() + ROUND;
      (await session.run(sql`select 1 from ${unread} limit 1`))[0];
    ) {
      if (performance.now() > end) return true;
      await session.run(sql`delete from ${words} where rowid in ${batch}`);
      await session.run(
        sql`insert into ${words} (rowid, text) select rowid, search_text from ${tableRef(table)} where rowid in ${batch}`,
      );
      await session.run(sql`delete from ${unread} where id in ${batch}`);
    }
    return false;
  },

  async narrow(session, table, words) {
    const runs = runsIn(words);
    if (runs.length === 0) return undefined;
    if (!(await exists(session, table)))
      return (await isLong(session, tableRef(table))) ? 'behind' : undefined;
    const [index, unread] = [partOf(table, 'words'), partOf(table, 'unread')];
    const match = runs.map((run) => `"${run.replaceAll('"', '""')}"`).join(' ');
    const [found] = await session.run<{ ids: string; count: number }>(
      sql`select json_group_array(id) as ids, count(*) as count from (select id from ${unread}
        union all select rowid from ${index} where ${index} match ${match} limit ${MANY_ROWS + 1})`,
    );
    if (!found || found.count > MANY_ROWS) return (await isLong(session, unread)) ? 'behind' : undefined;
    return sql`not indexed where rowid in (select value from json_each(${found.ids})) and`;
  },
};
