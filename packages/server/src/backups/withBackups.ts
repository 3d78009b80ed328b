import path from 'node:path';
import type { BackendApp } from '@dashloom/core/internal/server';
import { once } from 'es-toolkit/function/once';
import type { Database } from '../database/Database';

type Plugin = BackendApp['plugins'][string];
type Automation = Awaited<ReturnType<NonNullable<Plugin['loadAutomation']>>>;

export const BACKUP_JOB = 'backup';

/** In seconds. */
const TIME_LIMIT = 6 * 3600;

/** Gives core the job that the config asks for, which only a server can run. Its folder is relative to `root`. */
export function withBackups(app: BackendApp, database: Database, root: string): BackendApp {
  const { backups } = app.backend;
  if (!backups) return app;
  const core = app.plugins.core as Plugin;
  const { cron, timeZone, folder, keep } = backups;
  const job: Automation['job'][string] = {
    cron,
    timeZone,
    timeLimit: TIME_LIMIT,
    async load() {
      const { backUpOnSchedule } = await import('./backUpOnSchedule');
      return {
        default: (run) => backUpOnSchedule(database, { folder: path.resolve(root, folder), keep }, run),
      };
    },
  };
  const loadAutomation = once(async (): Promise<Automation> => {
    const own = await core.loadAutomation?.();
    return { task: {}, trigger: {}, ...own, job: { ...own?.job, [BACKUP_JOB]: job } };
  });
  return { ...app, plugins: { ...app.plugins, core: { ...core, loadAutomation } } };
}
