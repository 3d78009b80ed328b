// The steps that workers take in the queue's table.
import { DAY, HOUR, MINUTE } from '../api/wallClock';
import { newId } from '../api/newId';
import { all, equals, type Row, type Transaction } from '../store/Driver';
import {
  fileId,
  LEASE,
  logRow,
  QUEUE,
  queueRow,
  TASK_LOG,
  taskIn,
  timeOf,
  type Shelf,
  type StoredTask,
} from '../store/tasks/StoredTask';
import type { Ending } from './Ending';
import type { Lane } from './lanes';
import { tickAfter } from './schedule';

/** The wait after each failed attempt. */
const BACK_OFF = [5000, 30_000, 2 * MINUTE, 10 * MINUTE, 30 * MINUTE, 2 * HOUR, 6 * HOUR, 12 * HOUR];
export const MOST_ATTEMPTS = BACK_OFF.length + 1;

const keptFor: Partial<Record<Shelf, number>> = { done: 7 * DAY, runs: 30 * DAY, failed: 30 * DAY };
const PRUNED_AT_ONCE = 500;
const LONGEST_ERROR = 1000;

export const oldestFirst = [{ field: '$created', descending: false }];

/** A claimed task. */
export interface Attempt {
  row: Row;
  lane: Lane;
  startedAt: number;
}

/** The earliest row of each lane that has any, at one short query a lane. */
export async function headsOf(transaction: Transaction): Promise<Map<string, Row>> {
  const heads = new Map<string, Row>();
  const order = [{ field: '$owner', descending: false }, ...oldestFirst];
  for (let value = ''; ;) {
    const [head] = await transaction.select(QUEUE, {
      where: { op: 'gt', field: '$owner', value },
      order,
      limit: 1,
    });
    if (!head) return heads;
    heads.set((value = head.owner), head);
  }
}

/** Takes a lane's due tasks, and passes over those that another instance is taking. `takesOver` includes claims that have run out. */
export async function claim(
  transaction: Transaction,
  lane: string,
  limit: number,
  now: number,
  takesOver: boolean,
): Promise<Row[]> {
  const where = all(
    equals('$owner', lane),
    { op: 'lt', field: '$created', value: (now + 1) * 1000 },
    takesOver ? all() : { op: 'null', field: 'claim' },
  );
  const claimed: Row[] = [];
  for (const row of await transaction.select(QUEUE, { where, order: oldestFirst, limit, lock: 'skip' })) {
    const task = taskIn(row);
    const next = queueRow({ ...task, attempts: task.attempts + 1, claim: newId() }, now + LEASE, row.id);
    await transaction.put(QUEUE, next);
    claimed.push(next);
  }
  return claimed;
}

/** False once another instance has taken it over, an admin has discarded it, or a task with its key has replaced it. */
export async function isStillClaimed(transaction: Transaction, row: Row): Promise<boolean> {
  const where = all(equals('$owner', row.owner), equals('$id', row.id));
  const [stored] = await transaction.select(QUEUE, { where, lock: 'wait' });
  return !!stored && taskIn(stored).claim === taskIn(row).claim;
}

/** Whether a later task with its key has taken its row, so that nothing else will do what this one has left to do. */
export async function wasReplaced(transaction: Transaction, row: Row): Promise<boolean> {
  const { id, kind } = taskIn(row);
  const stored = await transaction.get(QUEUE, row.owner, row.id);
  if (kind === 'job' || row.id === id || (stored && taskIn(stored).id === id)) return false;
  for (const shelf of ['done', 'failed', 'held'] satisfies Shelf[])
    if (await transaction.get(TASK_LOG, shelf, id)) return false;
  return true;
}

export async function renew(transaction: Transaction, row: Row, now: number): Promise<void> {
  if (await isStillClaimed(transaction, row))
    await transaction.put(QUEUE, { ...row, created: (now + LEASE) * 1000 });
}

export async function deleteFiles(transaction: Transaction, task: StoredTask): Promise<void> {
  for (let index = 0; index < (task.files ?? 0); index++)
    await transaction.putBytes(fileId(task, index), undefined);
}

/** Puts a claimed task back for a later attempt, or in the log. */
export async function settle(
  transaction: Transaction,
  { row, lane, startedAt }: Attempt,
  { error, isFinal, isInterrupted, payload = taskIn(row).payload, shown }: Ending,
  now: number,
): Promise<void> {
  const { claim: _claim, ...claimed } = taskIn(row);
  if (isInterrupted)
    return transaction.put(QUEUE, queueRow({ ...claimed, attempts: claimed.attempts - 1 }, now, row.id));
  const task = { ...claimed, payload, shown, error: error?.slice(0, LONGEST_ERROR) };
  const tick = task.kind === 'job' ? tickAfter(lane, startedAt) : undefined;
  const retryAt = now + (BACK_OFF[task.attempts - 1] ?? Infinity);
  // A job's next tick takes the place of a retry that would come after it.
  if (error !== undefined && !isFinal && retryAt < (tick ? timeOf(tick) : Infinity))
    return transaction.put(QUEUE, queueRow(task, retryAt, row.id));

  await (tick ? transaction.put(QUEUE, tick) : transaction.delete(QUEUE, row.owner, row.id));
  if (error !== undefined) return transaction.put(TASK_LOG, logRow('failed', task, now));
  // What was sent is kept no longer than it is needed.
  await deleteFiles(transaction, task);
  const shelf = task.kind === 'job' ? 'runs' : 'done';
  return transaction.put(TASK_LOG, logRow(shelf, { ...task, payload: undefined, files: undefined }, now));
}

/** Deletes some of the log's old entries, and says whether more may be left. */
export async function prune(transaction: Transaction, now: number): Promise<boolean> {
  let hasMore = false;
  for (const [shelf, time] of Object.entries(keptFor)) {
    const where = all(equals('$owner', shelf), { op: 'lt', field: '$created', value: (now - time) * 1000 });
    const rows = await transaction.select(TASK_LOG, { where, limit: PRUNED_AT_ONCE, lock: 'skip' });
    for (const row of rows) {
      await deleteFiles(transaction, taskIn(row));
      await transaction.delete(TASK_LOG, shelf, row.id);
    }
    hasMore ||= rows.length === PRUNED_AT_ONCE;
  }
  return hasMore;
}
