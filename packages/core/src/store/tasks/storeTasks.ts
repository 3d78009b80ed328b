import type { BackendApp } from '../../api/PluginCode';
import type { JsonObject } from '../../manifest/json';
import type { Row, Transaction } from '../Driver';
import { modelOf, notifyFrom, type Changes, type Enqueued, type OutcomeListener } from '../StoreContext';
import { firingsOf, type Firing } from './firings';
import { recipientsOf } from './recipients';
import { fileId, LEASE, logRow, newTask, QUEUE, queueRow, TASK_LOG, type StoredTask } from './StoredTask';

/** How many triggers may set each other off in a row. */
const DEEPEST = 8;
const LARGEST_PAYLOAD = 1_000_000;

export interface Cause {
  app: BackendApp;
  now: Date;
  /** That of the task which makes this call. */
  taskDepth?: number;
  /** Without any here, nothing is claimed. */
  workers?: object;
}

/** Fields that only some roles may read leave only if the trigger names them. */
function webhookBody({ context, name, trigger, row, write }: Firing): object {
  const { plugin, user, now } = context;
  const { fields, rules } = modelOf(context, trigger.model);
  const open = ['id', ...(trigger.fields ?? fields.filter((field) => !rules?.fields[field]?.read.length))];
  const part = (record?: JsonObject): object | undefined =>
    record && Object.fromEntries(open.map((field) => [field, record[field]]));
  const { operation, before, after } = write;
  return {
    type: `${plugin.id}.${name}`,
    timestamp: now.toISOString(),
    data: {
      model: trigger.model,
      operation,
      id: row.data.id,
      record: part(after ?? before),
      before: after && part(before),
      by: user?.id,
    },
  };
}

async function notifyOf({ context, trigger: { model, notify }, row }: Firing): Promise<void> {
  if (!notify) return;
  // Each user has ids of their own, so a private record's would name another for anyone else.
  const to = (await recipientsOf(context, notify.to, row.data)).filter(
    (id) => !row.owner || id === row.owner,
  );
  await notifyFrom(context)({ to, text: notify.text, record: { model, id: row.data.id as string } });
}

async function declaredTask(
  { app, now }: Cause,
  { plugin, name, payload }: Enqueued['task'],
): Promise<Pick<StoredTask, 'payload'>> {
  const { task = {}, job = {} } = (await app.plugins[plugin]?.loadAutomation?.()) ?? {};
  const known = [...Object.keys(task), ...Object.keys(job)];
  if (!known.includes(name))
    throw new Error(
      `"${name}" is not among the manifest's "tasks" or "jobs", which are: ${known.join(', ') || 'none'}.`,
    );
  if ((JSON.stringify(payload)?.length ?? 0) > LARGEST_PAYLOAD)
    throw new Error(`The payload of the task "${name}" is over 1 MB. Store it in a record, and pass the id.`);
  const event = { type: `${plugin}.${name}`, timestamp: now.toISOString(), data: payload };
  return { payload: task[name]?.webhook ? event : payload };
}

/** Stores what a call has enqueued, and a task for each trigger that it has fired. Gives those that it has claimed. */
export async function storeTasks(
  cause: Cause,
  transaction: Transaction,
  changes: Changes,
): Promise<[Row, OutcomeListener][]> {
  const { app, now, taskDepth = 0 } = cause;
  let stored = 0;
  async function enqueue(task: StoredTask, at = now, key?: string): Promise<void> {
    if (Number.isNaN(at.getTime()))
      throw new Error(`The task "${task.name}" was given an "at" that is no date.`);
    const row = queueRow(task, at.getTime(), key && JSON.stringify([task.by, key]));
    // The part of a millisecond keeps a call's tasks roughly in their order.
    await transaction.put(QUEUE, { ...row, created: row.created + Math.min(stored++, 999) });
    // No user hears of it, but every instance's workers do.
    changes.add(QUEUE, []);
  }

  for (const firing of await firingsOf(app, changes)) {
    const { context, name, trigger, row, write } = firing;
    if (trigger.notify) {
      await notifyOf(firing);
      continue;
    }
    const payload = trigger.webhook ? webhookBody(firing) : write;
    const by = row.owner || context.user?.id;
    const task = newTask(
      { plugin: context.plugin.id, kind: 'trigger', name, payload, by, depth: taskDepth + 1 },
      now,
    );
    if (task.depth <= DEEPEST) await enqueue(task);
    else {
      const error = `Triggers have set each other off ${DEEPEST} times in a row, so this one was not run.`;
      await transaction.put(TASK_LOG, logRow('failed', { ...task, depth: 1, error }, now.getTime()));
    }
  }
  changes.watched.clear();

  const claimed: [Row, OutcomeListener][] = [];
  for (const { task: given, at, key, files = [], listener } of changes.tasks.splice(0)) {
    const checked = given.kind === 'task' ? await declaredTask(cause, given) : {};
    const task = newTask({ ...given, ...checked, depth: taskDepth, files: files.length || undefined }, now);
    for (const [index, bytes] of files.entries()) await transaction.putBytes(fileId(task, index), bytes);
    if (listener && cause.workers) {
      const row = queueRow({ ...task, attempts: 1, claim: task.id }, now.getTime() + LEASE);
      await transaction.put(QUEUE, row);
      claimed.push([row, listener]);
    } else await enqueue(task, at, key);
  }
  return claimed;
}
