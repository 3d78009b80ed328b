import { mkdir, readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { backUp } from '../database/backup';
import type { Database } from '../database/Database';
import { fileFault } from '../database/fileFault';
import { shortHash } from '../database/names';

/** What follows the prefix: the time, and more while the file is being written. */
const WHOLE = /^\d{8}T\d{6}Z\.backup$/;
const PARTIAL = /^\d{8}T\d{6}Z\.backup\.\w+\.partial$/;

/** Writes one more backup into the folder, and only then deletes the schedule's oldest. */
export async function backUpOnSchedule(
  database: Database,
  { folder, keep }: { folder: string; keep: number },
  { now, signal }: { now: Date; signal: AbortSignal },
): Promise<void> {
  // Two databases that share a folder must not delete each other's backups.
  const prefix = `scheduled-${shortHash(database.label)}-`;
  const name = `${prefix}${now.toISOString().replace(/[-:]|\.\d+/g, '')}.backup`;
  const named = async (rest: RegExp): Promise<string[]> =>
    (await readdir(folder)).filter((each) => each.startsWith(prefix) && rest.test(each.slice(prefix.length)));
  const remove = (names: string[]): Promise<unknown> =>
    Promise.all(names.map((each) => rm(path.join(folder, each), { force: true })));

  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw new Error(`The folder ${folder} cannot be made: ${fileFault(error)}.`);
  });
  // A crash has left these, and they may be what fills the disk.
  await remove(await named(PARTIAL));
  await backUp(database, path.join(folder, name), signal);
  const earlier = (await named(WHOLE)).filter((each) => each !== name).toSorted();
  await remove(earlier.toReversed().slice(keep - 1));
}
