import type { Automation, BackendApp } from '../api/PluginCode';
import type { ResolvedJob, ResolvedTrigger } from '../manifest/ResolvedAutomation';
import { laneOf, type StoredTask } from '../store/tasks/StoredTask';

/** How many of a lane's tasks one instance runs at once. */
const widths = { webhook: 8, other: 4 };
/** In seconds. The mail library's own limits come first. */
const MAIL_TIME_LIMIT = 600;

export interface Lane extends Pick<StoredTask, 'plugin' | 'kind' | 'name'> {
  entry: Automation['task'][string] & Partial<ResolvedTrigger & ResolvedJob>;
  width: number;
}

/** Every lane that this app can run. Tasks in others, as of a plugin that is off, wait. */
export async function lanesOf({ plugins }: BackendApp): Promise<Map<string, Lane>> {
  const lanes = new Map<string, Lane>();
  for (const [plugin, { loadAutomation }] of Object.entries(plugins)) {
    const { task = {}, trigger = {}, job = {} } = (await loadAutomation?.()) ?? {};
    const kinds = { task: { ...job, ...task }, trigger, job, mail: { '': { timeLimit: MAIL_TIME_LIMIT } } };
    for (const [kind, entries] of Object.entries(kinds) as [Lane['kind'], Automation['task']][]) {
      for (const [name, entry] of Object.entries(entries)) {
        const lane = { plugin, kind, name, entry, width: entry.webhook ? widths.webhook : widths.other };
        lanes.set(laneOf(lane), lane);
      }
    }
  }
  return lanes;
}
