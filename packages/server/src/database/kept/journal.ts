// Triggers note each write to a model's table, with the row as it was. So whichever instance wrote, a snapshot can
// tell what has changed since an earlier one. An entry with no id stands for others that have been dropped.
import type { Row } from '@dashloom/core/internal/server';
import { escapeText } from '../encoding';
import { sql } from '../kysely';
import { JOURNAL_TABLE, sqlNameOf, tableRef } from '../names';
import type { Session } from '../Session';
import { rowColumns, toRow, type StoredRow } from '../storedRows';

/** After more than this, counting again is about as quick. */
const MOST_CHANGES = 200;

const journal = sql.id(JOURNAL_TABLE);

export interface Changes {
  /** The snapshot that they lead to. */
  position: string;
  rows: [before: Row | undefined, after: Row | undefined][];
}

/** `objects` names what exists. The triggers of a plugin that is off stay, since another instance may have it on. */
export async function layOutJournal(session: Session, tables: string[], objects: Set<string>): Promise<void> {
  const { types, journal: syntax } = session.syntax;
  const creation = [
    sql`create table ${journal} (${syntax.ownColumns}, sql_name ${types.text} not null, owner ${types.text} not null,
      id ${types.text}, version bigint, created bigint, removed_at bigint, removed_with text, search_text text,
      sort_keys text, data text)`,
    sql`create index ${sql.id(`${JOURNAL_TABLE}_marks`)} on ${journal} (sql_name, owner, ${syntax.mark})`,
    ...syntax.onCreate,
  ];
  const triggers = tables.flatMap((table) => {
    const name = `${sqlNameOf(table)}_journal`;
    return objects.has(name) ? [] : syntax.triggers(table, name);
  });
  for (const statement of [...(objects.has(JOURNAL_TABLE) ? syntax.onStart : creation), ...triggers])
    await session.run(statement);
}

export async function positionOf(session: Session): Promise<string> {
  const query = session.compile(() => sql`select ${session.syntax.journal.position} as position`, 'position');
  return String((await session.run<{ position: string | number }>(query))[0]?.position);
}

/** What has become of one owner's rows since an earlier snapshot. Nothing, if that can no longer be told. */
export async function changesSince(
  session: Session,
  table: string,
  owner: string,
  position: string,
): Promise<Changes | undefined> {
  const ofOwner = (): ReturnType<typeof sql> => sql`owner = ${escapeText(owner)}`;
  const entries = await session.run<Partial<StoredRow> & { seq: number | string }>(
    session.compile(
      () => sql`select seq, ${rowColumns} from ${journal} where sql_name = ${sqlNameOf(table)} and ${ofOwner()}
        and ${session.syntax.journal.isAfter(position)} limit ${sql.lit(MOST_CHANGES + 1)}`,
      `changes ${table} ${position} ${owner}`,
    ),
  );
  if (entries.length === 0) return { position, rows: [] };
  if (entries.length > MOST_CHANGES || entries.some(({ id }) => id === null)) return undefined;

  // Each row's first entry is put last, and so is the one that stays.
  const earliest = new Map(
    entries.sort((a, b) => Number(b.seq) - Number(a.seq)).map((entry) => [entry.id as string, entry]),
  );
  const current = await session.run<StoredRow>(
    sql`select ${rowColumns} from ${tableRef(table)} where ${ofOwner()} and ${session.syntax.isAmong(sql`id`, [...earliest.keys()])}`,
  );
  const after = new Map(current.map((stored) => [stored.id, toRow(stored)]));
  return {
    position: await positionOf(session),
    rows: [...earliest].map(([id, entry]) => [
      entry.data ? toRow(entry as StoredRow) : undefined,
      after.get(id),
    ]),
  };
}

/** The last entry that still holds a row, or 0. */
export async function lastEntry(session: Session): Promise<number> {
  const [last] = await session.run<{ seq: number | string }>(
    sql`select seq from ${journal} where id is not null order by seq desc limit 1`,
  );
  return Number(last?.seq ?? 0);
}

/** Drops the entries up to this one. The latest of each table and owner stays, emptied, to say so. */
export async function dropEntries(session: Session, upTo: number): Promise<void> {
  const ranked = sql`select seq from (select seq, row_number() over (partition by sql_name, owner
    order by ${session.syntax.journal.mark} desc, seq desc) as place from ${journal} where seq <= ${upTo}) as ranked`;
  await session.run(sql`delete from ${journal} where seq in (${ranked} where place > 1)`);
  await session.run(
    sql`update ${journal} set id = null, removed_with = null, search_text = null, sort_keys = null, data = null
      where id is not null and seq in (${ranked} where place = 1)`,
  );
}
