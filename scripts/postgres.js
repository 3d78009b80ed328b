import { existsSync, readdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { findOnPath } from './chromium.js';

/** Debian keeps the server's programs off PATH, in a folder for each version. */
const DEBIAN = '/usr/lib/postgresql';

/** The folder that holds `initdb` and `pg_ctl`. */
export function findPostgres() {
  const onPath = findOnPath(['initdb']);
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).toSorted((a, b) => Number(b) - Number(a)) : [];
  return [
    ...(onPath ? [path.dirname(realpathSync(onPath))] : []),
    ...versions.map((version) => path.join(DEBIAN, version, 'bin')),
  ].find((folder) => existsSync(path.join(folder, 'postgres')));
}
