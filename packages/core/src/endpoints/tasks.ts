import { searchWords } from '../api/foldText';
import type { Call } from '../dispatch/Call';
import { inWords } from '../resources/definition/names';
import { all, any, equals, type Condition, type Row, type Transaction } from '../store/Driver';
import { laneOf, logRow, QUEUE, queueRow, TASK_LOG, taskIn, timeOf } from '../store/tasks/StoredTask';
import { lanesOf, type Lane } from '../tasks/lanes';
import { deleteFiles } from '../tasks/queue';
import { NEXT_TICK } from '../tasks/schedule';
import type { CoreHandler } from './CoreHandler';
import type { TaskChoice, TaskInfo, TaskList } from './generated';

const AT_ONCE = 1000;

const shelf = (name: string): Condition => equals('$owner', name);

const lists: Record<TaskList, [table: string, where: Condition]> = {
  pending: [QUEUE, all()],
  failed: [TASK_LOG, shelf('failed')],
  held: [TASK_LOG, shelf('held')],
  runs: [TASK_LOG, any(shelf('runs'), all(shelf('failed'), equals('kind', 'job')))],
  done: [TASK_LOG, shelf('done')],
};

function statusOf(table: string, row: Row, now: Date): TaskInfo['status'] {
  const { claim, error, shown, kind } = taskIn(row);
  if (table !== QUEUE) return row.owner === 'held' ? 'held' : error ? 'failed' : shown ? 'shown' : 'done';
  if (claim && timeOf(row) > now.getTime()) return 'running';
  return error ? 'retrying' : kind === 'job' ? 'scheduled' : 'waiting';
}

/** No payload is shown, since it may hold what an admin may not read, such as a password link. */
function toInfo(table: string, row: Row, lanes: Map<string, Lane>, now: Date): TaskInfo {
  const task = taskIn(row);
  const { id, plugin, kind, name, attempts, error, shown, schedule } = task;
  const entry = lanes.get(laneOf(task))?.entry;
  return {
    id,
    plugin,
    kind: kind === 'job' ? kind : entry?.webhook ? 'webhook' : entry?.mail ? 'mail' : kind,
    name,
    title: inWords(name),
    status: statusOf(table, row, now),
    at: new Date(timeOf(row)).toISOString(),
    attempts,
    error,
    shown,
    schedule,
    isUnknown: !entry,
  };
}

export const tasks: CoreHandler<'tasks'> = async ({
  call,
  now,
  query: { list = 'pending', q = '', limit, offset },
}) => {
  const { transaction } = call;
  const [table, ofList] = lists[list];
  const where = all(ofList, ...searchWords(q).map((word): Condition => ({ op: 'text', word })));
  const order = [
    { field: '$created', descending: table !== QUEUE },
    { field: '$id', descending: false },
  ];
  const lanes = await lanesOf(call.surroundings.app);
  const rows = await transaction.select(table, { where, order, limit, offset });
  return {
    items: rows.map((row) => toInfo(table, row, lanes, now)),
    total: await transaction.count(table, where),
  };
};

export const taskCounts: CoreHandler<'taskCounts'> = async ({ call }) => {
  const { transaction } = call;
  const count = (list: TaskList): Promise<number> => transaction.count(...lists[list]);
  // In a browser the workers may not have started yet, and then the jobs have no rows.
  call.surroundings.workers?.wake();
  return { pending: await count('pending'), failed: await count('failed'), held: await count('held') };
};

/** Does something to each chosen task, a part at a time, and counts those to which it was done. */
async function forChosen(
  call: Call,
  { list, ids }: TaskChoice,
  act: (transaction: Transaction, table: string, row: Row) => Promise<boolean>,
): Promise<{ count: number }> {
  const { transaction } = call;
  const [table, ofList] = lists[list];
  const chosen = all(ofList, ids ? { op: 'in', field: 'id', values: ids } : all());
  const order = ['$owner', '$id'].map((field) => ({ field, descending: false }));
  let count = 0;
  for (let rest = all(); ;) {
    const rows = await transaction.select(table, { where: all(chosen, rest), order, limit: AT_ONCE });
    for (const row of rows) count += Number(await act(transaction, table, row));
    const last = rows[AT_ONCE - 1];
    if (!last) break;
    const inSameLane = all(equals('$owner', last.owner), { op: 'gt', field: '$id', value: last.id });
    rest = any({ op: 'gt', field: '$owner', value: last.owner }, inSameLane);
  }
  call.changes.add(QUEUE, []);
  return { count };
}

async function runNow(transaction: Transaction, row: Row | undefined, now: Date): Promise<boolean> {
  if (!row || statusOf(QUEUE, row, now) === 'running') return false;
  await transaction.put(QUEUE, queueRow(taskIn(row), now.getTime(), row.id));
  return true;
}

export const retryTasks: CoreHandler<'retryTasks'> = ({ call, body, now }) =>
  forChosen(call, body, async (transaction, table, row) => {
    if (table === QUEUE) return runNow(transaction, row, now);
    const { place, ...task } = taskIn(row);
    if (row.owner === 'done') return false;
    if (task.kind === 'job') {
      // Its one row is brought forward, so that two runs cannot overlap.
      if (!(await runNow(transaction, await transaction.get(QUEUE, laneOf(task), NEXT_TICK), now)))
        return false;
      await transaction.delete(TASK_LOG, row.owner, row.id);
      await transaction.put(TASK_LOG, logRow('runs', task, timeOf(row)));
      return true;
    }
    await transaction.delete(TASK_LOG, row.owner, row.id);
    const queued = {
      ...queueRow(place ? task : { ...task, attempts: 0, error: undefined }, now.getTime()),
      ...place,
    };
    // One with the same key may have been enqueued since.
    if (!(await transaction.get(QUEUE, queued.owner, queued.id))) await transaction.put(QUEUE, queued);
    return true;
  });

export const discardTasks: CoreHandler<'discardTasks'> = ({ call, body, now }) =>
  forChosen(call, body, async (transaction, table, row) => {
    if (statusOf(table, row, now) === 'running') return false;
    await deleteFiles(transaction, taskIn(row));
    await transaction.delete(table, row.owner, row.id);
    return true;
  });
