import { projectRoot } from '@dashloom/core/internal';
import type { Database } from '@dashloom/server';
import { backUp, restore as restoreInto } from '@dashloom/server/backup';

import { describeData, openData, type DataOptions } from '../serverData';

async function withData(
  options: DataOptions,
  mustExist: boolean,
  work: (database: Database) => Promise<void>,
): Promise<void> {
  // The config only says where the default folder is, and a fault in it must not stand between anyone and a backup.
  const database = await openData(projectRoot(options.config), options, mustExist);
  await work(database).finally(() => database.close());
}

const counted = ({ records, files }: { records: number; files: number }): string =>
  `records: ${records}, files: ${files}`;

export function backup(file: string, options: DataOptions): Promise<void> {
  return withData(options, true, async (database) =>
    console.log(`Backed up ${describeData(database)} to ${file} (${counted(await backUp(database, file))}).`),
  );
}

export function restore(file: string, options: DataOptions & { replace?: boolean }): Promise<void> {
  return withData(options, false, async (database) => {
    const { heldTasks, ...counts } = await restoreInto(database, file, options);
    console.log(`Restored ${file} into ${describeData(database)} (${counted(counts)}).`);
    if (heldTasks)
      console.log(
        `Tasks that were waiting are held (${heldTasks}), since they may have been sent by now. \`dashloom tasks release\` lets them go, and so can an admin.`,
      );
  });
}
