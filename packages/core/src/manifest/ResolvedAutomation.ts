import type { JobEntry, TaskEntry, TriggerEntry } from './generated';
import { mapValues } from './json';
import type { Permission } from './permission';

/** An address, whoever wrote the record, those whom its field names, or every account with these roles. */
export type Recipient =
  | { address: string }
  | { isWriter: true }
  | { field: string }
  | { permission: Permission };

export interface ResolvedTask extends TaskEntry {
  /** In seconds. */
  timeLimit: number;
}

export interface ResolvedJob extends ResolvedTask, Pick<JobEntry, 'cron' | 'timeZone'> {}

export interface ResolvedTrigger extends ResolvedTask, Pick<TriggerEntry, 'model' | 'when' | 'fields'> {
  on: NonNullable<TriggerEntry['on']>;
  mail?: { to: Recipient[]; subject: string; text: string };
  notify?: { to: Recipient[]; text: string };
}

/** What a plugin does after a write or by the clock. `Code` is what a backend adds to each entry, to load its module. */
export interface ResolvedAutomation<Code = unknown> {
  task: Record<string, ResolvedTask & Code>;
  trigger: Record<string, ResolvedTrigger & Code>;
  job: Record<string, ResolvedJob & Code>;
}

/** Each entry with a way to load its module, in place of the path. */
export function withLoaders<Load>(
  automation: ResolvedAutomation,
  loaderOf: (module: string) => Load,
): ResolvedAutomation<{ load?: Load }> {
  const loadable = <Entry extends ResolvedTask>(
    entries: Record<string, Entry>,
  ): Record<string, Entry & { load?: Load }> =>
    mapValues(entries, (entry) => ({
      ...entry,
      module: undefined,
      load: entry.module ? loaderOf(entry.module) : undefined,
    }));
  return {
    task: loadable(automation.task),
    trigger: loadable(automation.trigger),
    job: loadable(automation.job),
  };
}
