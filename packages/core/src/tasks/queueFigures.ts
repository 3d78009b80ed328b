// What a monitor asks of the queue.
import type { BackendApp } from '../api/PluginCode';
import { all, equals, type Transaction } from '../store/Driver';
import { QUEUE, TASK_LOG, timeOf } from '../store/tasks/StoredTask';
import { lanesOf } from './lanes';
import { headsOf } from './queue';

export interface QueueFigures {
  counts: Record<'pending' | 'failed' | 'held', number>;
  /** In milliseconds, of the tasks that are due and that no worker has taken. */
  longestWait: number;
}

export async function queueFigures(
  transaction: Transaction,
  app: BackendApp,
  now: Date,
): Promise<QueueFigures> {
  const lanes = await lanesOf(app);
  // Those of a plugin that is off wait by design.
  const heads = [...(await headsOf(transaction)).values()].filter(({ owner }) => lanes.has(owner));
  return {
    counts: {
      pending: await transaction.count(QUEUE, all()),
      failed: await transaction.count(TASK_LOG, equals('$owner', 'failed')),
      held: await transaction.count(TASK_LOG, equals('$owner', 'held')),
    },
    longestWait: Math.max(0, ...heads.map((head) => now.getTime() - timeOf(head))),
  };
}

/** When a job last ended well, as far back as its runs are kept. */
export async function lastGoodRun(
  transaction: Transaction,
  plugin: string,
  name: string,
): Promise<number | undefined> {
  const ofJob = [equals('$owner', 'runs'), equals('plugin', plugin), equals('name', name)];
  const [row] = await transaction.select(TASK_LOG, {
    where: all(...ofJob, { op: 'null', field: 'error' }),
    order: [{ field: '$created', descending: true }],
    limit: 1,
  });
  return row && timeOf(row);
}
