// A job has one row in the queue, for its next tick. So one instance runs it, runs never overlap, and a row whose time
// passed while the server was away runs once.
import { Cron } from 'croner';
import type { Row } from '../store/Driver';
import { newTask, queueRow } from '../store/tasks/StoredTask';
import type { Lane } from './lanes';

export const NEXT_TICK = 'next';

export const scheduleOf = ({ entry: { cron, timeZone = '' } }: Lane): string => `${cron} ${timeZone}`.trim();

/** The row for the job's first tick after this time, if there is one. */
export function tickAfter(lane: Lane, time: number): Row | undefined {
  const { plugin, name, entry } = lane;
  const after = new Date(time);
  const tick = new Cron(entry.cron ?? '', { timezone: entry.timeZone }).nextRun(after);
  const task = newTask({ plugin, kind: 'job', name, schedule: scheduleOf(lane) }, after);
  return tick ? queueRow(task, tick.getTime(), NEXT_TICK) : undefined;
}
