// Reads the first formats by itself, so that what the product reads back is compared with the files and not with itself.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

export interface StoredRow {
  owner: string;
  id: string;
  created: number;
  data: Record<string, any>;
  text: string;
  removedAt?: number;
  removedWith?: string;
}

export interface Stored {
  /** By `<plugin>/<model>`. */
  tables: Record<string, StoredRow[]>;
  /** Base64, by id. */
  files: Record<string, string>;
}

/** A name is of a file in `v1`, unless it starts with another folder's. */
export const fixture = (name: string) =>
  fileURLToPath(new URL(/^v\d\//.test(name) ? `../${name}` : `../v1/${name}`, import.meta.url));
export const unzipped = (name: string) => gunzipSync(readFileSync(fixture(name)));
export const readJson = (name: string) =>
  JSON.parse(String(name.endsWith('.gz') ? unzipped(name) : readFileSync(fixture(name))));

/** The two databases hold what the backup does. */
export function storedOnServer(folder = 'v1'): Stored {
  const stored: Stored = { tables: {}, files: {} };
  let rows: StoredRow[] = [];
  for (const line of String(unzipped(`${folder}/server/dashloom.backup`))
    .trim()
    .split('\n')) {
    const { table, row, file, bytes } = JSON.parse(line);
    if (table) rows = stored.tables[table] = [];
    if (row) rows.push(row);
    if (file) stored.files[file] = bytes;
  }
  return stored;
}

/** Each object store is a list of keys and values, in the keys' order. */
export interface IndexedDbDump {
  name: string;
  version: number;
  stores: Record<'meta' | 'entries' | 'bytes', [any, any][]>;
}

export const indexedDbDump = (): IndexedDbDump => readJson('browser/indexedDb.json.gz');

export function storedInBrowser(): Stored {
  const { entries, bytes } = indexedDbDump().stores;
  const tables: Record<string, Record<string, StoredRow | null>> = {};
  for (const [[table], { snapshot, changes }] of entries)
    tables[table] = { ...(snapshot ? {} : tables[table]), ...Object.fromEntries(changes) };
  return {
    tables: Object.fromEntries(
      Object.entries(tables).map(([table, rows]) => [
        table,
        Object.values(rows).filter((row) => row !== null),
      ]),
    ),
    files: Object.fromEntries(bytes),
  };
}

/** Puts the dump into IndexedDB. It also runs in a page, so it refers to nothing outside itself. */
export async function fillIndexedDb({ name, version, stores }: IndexedDbDump) {
  const opening = indexedDB.open(name, version);
  opening.addEventListener('upgradeneeded', () => {
    for (const [storeName, pairs] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(storeName);
      for (const [key, value] of pairs)
        store.put(
          storeName === 'bytes' ? Uint8Array.from(atob(value), (byte) => byte.charCodeAt(0)) : value,
          key,
        );
    }
  });
  await new Promise((opened) => opening.addEventListener('success', opened));
  opening.result.close();
}
