import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createWriteStream, statSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { holdTasks, QUEUE, type Row } from '@dashloom/core/internal/server';
import { BackupFault, damaged, entriesOf, HEADER, versionOf, type Entry } from './backupFile';
import type { Database } from './Database';
import { fileFault } from './fileFault';
import { sql } from './kysely';
import { createTable, ensureLayout, hasLayout, listTables } from './layout';
import { BYTES_TABLE, tableRef } from './names';
import type { Session } from './Session';
import { SqlDatabase } from './SqlDatabase';
import { SqlTransaction } from './SqlTransaction';
import { fileIds } from './storedBytes';
import { insertRows, rowColumns, toRow, type StoredRow } from './storedRows';

const BATCH = 100;

export interface BackupCounts {
  /** Those of models. The store's own rows, in the tables named with "$", are copied but not counted. */
  records: number;
  files: number;
}

const holdsRecords = (table: string): boolean => !table.includes('/$');

async function* storedEntries(session: Session, counts: BackupCounts): AsyncGenerator<Entry> {
  for (const table of await listTables(session)) {
    yield { table };
    let last: StoredRow | undefined;
    do {
      const rest = last ? sql`where (owner, id) > (${last.owner}, ${last.id})` : sql``;
      const batch = await session.run<StoredRow>(
        sql`select ${rowColumns} from ${tableRef(table)} ${rest} order by owner, id limit ${BATCH}`,
      );
      for (const stored of batch) yield { row: toRow(stored) };
      if (holdsRecords(table)) counts.records += batch.length;
      last = batch[BATCH - 1];
    } while (last);
  }
  const transaction = new SqlTransaction(session);
  for (const file of await fileIds(session)) {
    yield { file, bytes: Buffer.from((await transaction.getBytes(file)) ?? []).toString('base64') };
    counts.files++;
  }
}

async function* toLines(entries: AsyncIterable<Entry>): AsyncGenerator<string> {
  let text = `${JSON.stringify({ ...HEADER, createdAt: new Date() })}\n`;
  let count = 0;
  for await (const entry of entries) {
    text += `${JSON.stringify(entry)}\n`;
    count++;
    // Each piece costs a trip to zlib's thread.
    if (text.length < 65_536) continue;
    yield text;
    text = '';
  }
  yield `${text}${JSON.stringify({ end: count } satisfies Entry)}\n`;
}

async function assertReplaceable(file: string): Promise<void> {
  const existing = statSync(file, { throwIfNoEntry: false });
  if (!existing || (existing.isFile() && (await versionOf(file).then(Boolean, () => false)))) return;
  throw new Error(`${file} exists and is not a Dashloom backup, so it was left alone. Choose another name.`);
}

/** Writes one consistent snapshot of every table and file. Every instance goes on reading and writing meanwhile. */
export async function backUp(database: Database, file: string, signal?: AbortSignal): Promise<BackupCounts> {
  const aside = `${file}.${randomUUID().slice(0, 8)}.partial`;
  try {
    await assertReplaceable(file);
    const counts = await SqlDatabase.behind(database).session('snapshot', async (session) => {
      if (!(await hasLayout(session, database.label)))
        throw new Error(`${database.label} holds no Dashloom data, so there is nothing to back up.`);
      const counted = { records: 0, files: 0 };
      const output = createWriteStream(aside, { mode: 0o600 });
      // Or a quick failure would be cleared up first, and the file be made after that.
      await once(output, 'open');
      await pipeline(toLines(storedEntries(session, counted)), createGzip(), output, { signal });
      return counted;
    });
    // After a power cut, the older backup must not have given way to an empty one.
    const written = await open(aside, 'r+');
    await written.sync().finally(() => written.close());
    await rename(aside, file);
    return counts;
  } catch (error) {
    await rm(aside, { force: true }).catch(() => undefined);
    throw (error as NodeJS.ErrnoException).syscall
      ? new Error(`${file} cannot be written: ${fileFault(error)}.`)
      : error;
  }
}

/** A file counts once, however many pieces it has. */
async function countRows(session: Session, tables: Iterable<string>): Promise<number> {
  let total = (await fileIds(session)).size;
  for (const table of Array.from(tables, tableRef)) {
    const [result] = await session.run<{ count: number | string }>(
      sql`select count(*) as count from ${table}`,
    );
    total += Number(result?.count);
  }
  return total;
}

/** `tables` are those that exist, and gains those that are made. */
async function load(session: Session, file: string, tables: Set<string>): Promise<BackupCounts> {
  const counts = { records: 0, files: 0 };
  const batch: Row[] = [];
  let table = '';
  let rows = 0;
  async function flush(): Promise<void> {
    if (batch.length === 0) return;
    await session.run(sql`${insertRows(tableRef(table), batch.splice(0))} on conflict do nothing`);
  }
  for await (const entry of entriesOf(file)) {
    if ('table' in entry) {
      await flush();
      ({ table } = entry);
      if (!tables.has(table)) await createTable(session, table);
      tables.add(table);
    } else if ('row' in entry) {
      if (!table) throw damaged('a row comes before any table');
      rows++;
      if (holdsRecords(table)) counts.records++;
      if (batch.push(entry.row) === BATCH) await flush();
    } else {
      await new SqlTransaction(session).putBytes(entry.file, Buffer.from(entry.bytes, 'base64'));
      counts.files++;
    }
  }
  await flush();
  if ((await countRows(session, tables)) !== rows + counts.files) throw damaged('it holds the same id twice');
  return counts;
}

/** Makes the database hold what the backup does and nothing else, in one transaction. Its pending tasks are held. */
export async function restore(
  database: Database,
  file: string,
  { replace = false }: { replace?: boolean } = {},
): Promise<BackupCounts & { heldTasks?: number }> {
  try {
    const version = await versionOf(file);
    if (version > HEADER.version)
      throw new BackupFault(
        `is from a newer release: it has format ${version}, and this one reads up to ${HEADER.version}`,
      );
    const { counts, changed } = await SqlDatabase.behind(database).session('layout', async (session) => {
      await ensureLayout(session, database.label);
      const tables = new Set(await listTables(session));
      if (!replace && (await countRows(session, tables)) > 0)
        throw new Error(
          `${database.label} already holds data. Add --replace to delete it and restore the backup.`,
        );
      // The tables themselves stay, since a running server may use one that the backup lacks.
      for (const table of [...Array.from(tables, tableRef), sql.id(BYTES_TABLE)])
        await session.run(sql`delete from ${table}`);
      const loaded = await load(session, file, tables);
      const heldTasks = tables.has(QUEUE) ? await holdTasks(new SqlTransaction(session)) : 0;
      return {
        counts: { ...loaded, ...(heldTasks > 0 && { heldTasks }) },
        changed: [...tables].filter(holdsRecords),
      };
    });
    database.publish(changed.map((table) => [table, 'all']));
    return counts;
  } catch (error) {
    throw error instanceof BackupFault ? new Error(`${file} ${error.message}. Nothing was changed.`) : error;
  }
}
