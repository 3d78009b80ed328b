import type { ApiTypes, Caller } from '../api/contract';
import { recipientsOf } from '../api/Mailer';
import type { TaskContext, TaskHandler, TaskTransaction } from '../api/tasks';
import { attemptMail } from '../dispatch/attemptMail';
import { Call, type CallSurroundings } from '../dispatch/Call';
import { createMailer } from '../dispatch/createMailer';
import { createStore } from '../store/createStore';
import { notifyFrom, tasksFrom } from '../store/StoreContext';
import type { StoredTask } from '../store/tasks/StoredTask';
import { causerOf } from './causerOf';
import type { Cutoff } from './Cutoff';
import type { Ending } from './Ending';
import { MOST_ATTEMPTS } from './queue';

type Inside = TaskTransaction<ApiTypes>;
type Method = (...input: unknown[]) => unknown;

async function inside(call: Call, pluginId: string, user: Caller | undefined): Promise<Inside> {
  const context = { ...(await call.preparedContext(pluginId, user)), isUnrestricted: true };
  const { plugin, people, now, today, timeZone } = context;
  return {
    store: createStore(context),
    options: plugin.options,
    people,
    now,
    today,
    timeZone,
    mailer: createMailer(call, pluginId, user),
    notify: notifyFrom(context),
    tasks: tasksFrom(context),
    // Core's own tasks reach into other plugins' data, as its handlers do.
    ...(pluginId === 'core' && { call }),
  };
}

/** Stands for an object of methods at any depth, and makes each call in a transaction of its own. */
function eachApart<Part>(transaction: TaskContext<ApiTypes>['transaction'], path: string[]): Part {
  return new Proxy(() => undefined, {
    get: (_target, key) =>
      typeof key === 'string' && key !== 'then' ? eachApart(transaction, [...path, key]) : undefined,
    apply: (_target, _this, input: unknown[]) =>
      transaction(async (context) => {
        const holder = path
          .slice(0, -1)
          .reduce<unknown>((outer, key) => (outer as Record<string, unknown>)[key], context);
        return (holder as Record<string, Method>)[path.at(-1) as string]?.(...input);
      }),
  }) as Part;
}

export async function runModule(
  surroundingsNow: () => CallSurroundings,
  task: StoredTask,
  handler: TaskHandler<ApiTypes>,
  cutoff: Cutoff,
): Promise<Ending> {
  const { signal } = cutoff;
  const { id, plugin, payload, attempts } = task;
  const user = await Call.run(surroundingsNow(), (call) => causerOf(call, task));
  // After its time limit it may still be running, beside its next attempt.
  const transaction: TaskContext<ApiTypes>['transaction'] = async (work) => {
    signal.throwIfAborted();
    return Call.run(surroundingsNow(), async (call) => work(await inside(call, plugin, user)));
  };
  const { options, now, today, timeZone, mailer } = await transaction(async (context) => context);
  const deferred: ((context: Inside) => unknown)[] = [];
  await handler({
    id,
    payload,
    attempt: attempts,
    isLastAttempt: attempts >= MOST_ATTEMPTS,
    user,
    signal,
    options,
    now,
    today,
    timeZone,
    transaction,
    store: eachApart(transaction, ['store']),
    people: eachApart(transaction, ['people']),
    notify: async (notice) => void deferred.push(({ notify }) => notify(notice)),
    tasks: { enqueue: async (...input) => void deferred.push(({ tasks }) => tasks.enqueue(...input)) },
    mailer: {
      isConfigured: mailer.isConfigured,
      isDemo: mailer.isDemo,
      send: (...input) => void deferred.push((context) => context.mailer.send(...input)),
      sendNow: (message, { isReserved } = {}) =>
        cutoff.mailing(() =>
          attemptMail(surroundingsNow(), task, message, isReserved ? recipientsOf(message) : []),
        ),
    },
  });
  async function sendAll(call: Call): Promise<void> {
    const context = await inside(call, plugin, user);
    for (const send of deferred) await send(context);
  }
  return { outbox: deferred.length > 0 ? [sendAll] : [] };
}
