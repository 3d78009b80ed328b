// Both drivers copy a value several times on its way in and out, and neither can stream one. So a long file is kept as
// pieces, each under its id, a separator and a number. A file of any length may also be one value under its plain id.
import { escapeText, SEPARATOR, unescapeText } from './encoding';
import { sql } from './kysely';
import { BYTES_TABLE } from './names';
import type { Session } from './Session';
import type { Sql } from './Sql';

type Bytes = Uint8Array<ArrayBuffer>;

const PIECE_LENGTH = 2 ** 19;

const table = sql.id(BYTES_TABLE);

const pieceKey = (id: string, index: number): string => `${escapeText(id)}${SEPARATOR}${index}`;

/** ":" follows the digits. */
const isPieceOf = (id: string): Sql =>
  sql`id >= ${pieceKey(id, 0)} and id < ${`${escapeText(id)}${SEPARATOR}:`}`;

async function read(session: Session, key: string): Promise<Bytes | undefined> {
  const [stored] = await session.run<{ bytes: Uint8Array | ArrayBuffer }>(
    sql`select bytes from ${table} where id = ${key}`,
  );
  // A Buffer may share its memory with others, so it is copied. An ArrayBuffer is not.
  return stored && new Uint8Array(stored.bytes as ArrayBuffer);
}

function write(session: Session, key: string, { buffer, byteOffset, length }: Bytes): Promise<void> {
  return session.write(sql`insert into ${table} (id, bytes) values (${key}, ${Buffer.from(buffer, byteOffset, length)})
    on conflict (id) do update set bytes = excluded.bytes`);
}

export async function readPiece(session: Session, id: string, index: number): Promise<Bytes | undefined> {
  const whole = index === 0 ? await read(session, escapeText(id)) : undefined;
  return whole ?? read(session, pieceKey(id, index));
}

export async function readBytes(session: Session, id: string): Promise<Bytes | undefined> {
  const whole = await read(session, escapeText(id));
  if (whole) return whole;
  const [total] = await session.run<{ size: number | string | null }>(
    sql`select sum(length(bytes)) as size from ${table} where ${isPieceOf(id)}`,
  );
  if (!total?.size) return undefined;
  const bytes = new Uint8Array(Number(total.size));
  for (let index = 0, offset = 0; offset < bytes.length; index++) {
    const piece = await read(session, pieceKey(id, index));
    if (!piece) return undefined;
    bytes.set(piece, offset);
    offset += piece.length;
  }
  return bytes;
}

export function deleteBytes(session: Session, id: string): Promise<void> {
  return session.write(sql`delete from ${table} where id = ${escapeText(id)} or (${isPieceOf(id)})`);
}

export async function writeBytes(session: Session, id: string, bytes: Bytes): Promise<void> {
  if (bytes.length <= PIECE_LENGTH) return write(session, escapeText(id), bytes);
  await deleteBytes(session, id);
  for (let index = 0; index * PIECE_LENGTH < bytes.length; index++)
    await write(
      session,
      pieceKey(id, index),
      bytes.subarray(index * PIECE_LENGTH, (index + 1) * PIECE_LENGTH),
    );
}

export async function fileIds(session: Session): Promise<Set<string>> {
  const keys = await session.run<{ id: string }>(sql`select id from ${table} order by id`);
  return new Set(keys.map(({ id }) => unescapeText(id.split(SEPARATOR)[0] ?? '')));
}
