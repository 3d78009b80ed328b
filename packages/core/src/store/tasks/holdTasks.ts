import { all, type Transaction } from '../Driver';
import { logRow, QUEUE, TASK_LOG, taskIn } from './StoredTask';

const AT_ONCE = 500;

/** Empties a restored queue, since the original may have sent its tasks by now. A job starts afresh, from its next tick. */
export async function holdTasks(transaction: Transaction): Promise<number> {
  let held = 0;
  for (let rows; (rows = await transaction.select(QUEUE, { where: all(), limit: AT_ONCE })).length > 0;) {
    for (const row of rows) {
      const { claim: _claim, ...task } = taskIn(row);
      await transaction.delete(QUEUE, row.owner, row.id);
      if (task.kind === 'job') continue;
      await transaction.put(
        TASK_LOG,
        logRow('held', { ...task, place: { id: row.id, created: row.created } }, Date.now()),
      );
      held++;
    }
  }
  return held;
}
