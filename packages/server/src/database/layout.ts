import {
  API_TOKENS,
  BLOBS,
  HISTORY,
  QUEUE,
  STATE,
  TASK_LOG,
  type ResolvedModel,
} from '@dashloom/core/internal/server';
import type { ModelsByPlugin } from './Database';
import type { Engine } from './Engine';
import type { Sql } from './Sql';
import { blobIndexes, historyIndexes, indexesOf, taskIndexes } from './indexesOf';
import { layOutJournal } from './kept/journal';
import { sql } from './kysely';
import { BYTES_TABLE, CATALOG_TABLE, FORMAT_TABLE, shortHash, sqlNameOf, tableRef } from './names';
import type { Session } from './Session';

/** Rises with any change to the tables, their names or the encoding of values. Indexes and the journal are no part of it. */
export const FORMAT_VERSION = 2;

const [format, catalog] = [sql.id(FORMAT_TABLE), sql.id(CATALOG_TABLE)];

async function namesFrom(session: Session, query: Sql): Promise<string[]> {
  return (await session.run<{ name: string }>(query)).map(({ name }) => name);
}

/** Whether the database has been set up. One in a newer format is refused. */
export async function hasLayout(session: Session, label: string): Promise<boolean> {
  if (!(await namesFrom(session, session.syntax.objectNames)).includes(FORMAT_TABLE)) return false;
  const [stored] = await session.run<{ version: number }>(sql`select version from ${format}`);
  if (stored && stored.version >= 1 && stored.version <= FORMAT_VERSION) return true;
  throw new Error(
    stored && stored.version > FORMAT_VERSION
      ? `${label} has format ${stored.version}, and this release reads up to ${FORMAT_VERSION}. It is untouched: open it with the newer release.`
      : `${label} is damaged: its table ${FORMAT_TABLE} names no known format.`,
  );
}

export async function ensureLayout(session: Session, label: string): Promise<void> {
  if (await hasLayout(session, label)) {
    // Format 2 adds files in pieces to all that 1 has, so only the number changes.
    await session.run(
      sql`update ${format} set version = ${FORMAT_VERSION} where version < ${FORMAT_VERSION}`,
    );
    return;
  }
  const { text, bytes } = session.syntax.types;
  await session.run(sql`create table ${format} (version integer not null)`);
  await session.run(sql`insert into ${format} (version) values (${FORMAT_VERSION})`);
  await session.run(
    sql`create table ${catalog} (name ${text} not null primary key, sql_name ${text} not null)`,
  );
  await session.run(
    sql`create table ${sql.id(BYTES_TABLE)} (id ${text} not null primary key, bytes ${bytes} not null)`,
  );
}

/** Every "<plugin>/<model>" that has a table, whether or not its plugin is on. */
export function listTables(session: Session): Promise<string[]> {
  return namesFrom(session, sql`select name from ${catalog} order by name`);
}

export async function createTable(session: Session, table: string): Promise<void> {
  const { text, json } = session.syntax.types;
  // SQLite reads a row from its start, so what queries test comes before the record itself.
  await session.run(sql`create table ${tableRef(table)} (
    owner ${text} not null,
    id ${text} not null,
    version bigint not null,
    created bigint not null,
    removed_at bigint,
    removed_with ${text},
    search_text ${text} not null,
    fields ${json} not null,
    sort_keys text not null,
    data text not null,
    primary key (owner, id))`);
  await session.run(sql`insert into ${catalog} (name, sql_name) values (${table}, ${sqlNameOf(table)})`);
}

const tablesOf = (models: ModelsByPlugin): [table: string, model: ResolvedModel][] =>
  Object.entries(models).flatMap(([plugin, ofPlugin]) =>
    Object.entries(ofPlugin).map(([name, model]): [string, ResolvedModel] => [`${plugin}/${name}`, model]),
  );

export const modelTables = (models: ModelsByPlugin): string[] => tablesOf(models).map(([table]) => table);

export const searchedTables = (models: ModelsByPlugin): string[] =>
  tablesOf(models).flatMap(([table, { search }]) => (search?.length ? table : []));

type WantedTable = [table: string, indexes: Sql[]];

function wantedTables({ syntax }: Engine, models: ModelsByPlugin, ofWords: Sql[]): WantedTable[] {
  return [
    ...Object.keys(models).flatMap((plugin): WantedTable[] => [
      [`${plugin}/${STATE}`, []],
      [`${plugin}/${BLOBS}`, blobIndexes(syntax)],
      [`${plugin}/${HISTORY}`, historyIndexes(syntax)],
      ...(plugin === 'core' ? [QUEUE, TASK_LOG] : []).map((table): WantedTable => [table, taskIndexes]),
      ...(plugin === 'core' ? [API_TOKENS] : []).map((table): WantedTable => [table, []]),
    ]),
    ...tablesOf(models).map(([table, model]): WantedTable => [
      table,
      [...indexesOf(syntax, model), ...(model.search?.length ? ofWords : [])],
    ]),
  ];
}

/** A SQLite file of format 1 may hold counts that nothing reads, with triggers that would slow every write. */
async function dropTallies(session: Session, objects: Set<string>): Promise<void> {
  if (!objects.has('dashloom_tallies')) return;
  for (const name of objects)
    if (/^dl_\w+_tally_(insert|update|delete)$/.test(name))
      await session.run(sql`drop trigger ${sql.id(name)}`);
  await session.run(sql`drop table dashloom_tallies`);
}

/** An index is named after its definition, so a changed one is a new one. Those made by others are left alone. */
export async function applyModels(session: Session, engine: Engine, models: ModelsByPlugin): Promise<void> {
  const tables = await listTables(session);
  const objects = new Set(await namesFrom(session, session.syntax.objectNames));
  await dropTallies(session, objects);
  const ofWords = await engine.words.layOut(session, searchedTables(models));
  for (const [table, indexes] of wantedTables(engine, models, ofWords)) {
    if (!tables.includes(table)) await createTable(session, table);
    const prefix = `${sqlNameOf(table)}_ix_`;
    const wanted = new Map(indexes.map((index) => [prefix + shortHash(engine.compile(index).sql), index]));
    for (const name of objects) {
      if (name.startsWith(prefix) && !wanted.delete(name)) await session.run(sql`drop index ${sql.id(name)}`);
    }
    for (const [name, index] of wanted)
      await session.run(sql`create index ${sql.id(name)} on ${tableRef(table)} ${index}`);
  }
  await layOutJournal(session, modelTables(models), objects);
}
