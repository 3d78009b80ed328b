import type { HookContext, Hooks } from '../api/hooks';
import type { ApiTypes } from '../api/contract';
import { extend } from '../api/extend';
import type { Store } from '../api/Store';
import { isObject, type JsonObject } from '../manifest/json';
import { copyJson } from './rows';
import { modelOf, notifyFrom, tableOf, tasksFrom, type StoreContext, type Write } from './StoreContext';

const DEEPEST = 16;

/** Runs a model's hook on copies of the record, and gives `after` as the hook has left it. */
export async function runHook(
  context: StoreContext,
  name: string,
  which: keyof Hooks,
  { operation, before, after }: Write,
): Promise<JsonObject | undefined> {
  const hook = (await modelOf(context, name).loadHooks?.())?.[which];
  if (!hook || !context.hooks) return after;
  const { plugin, user, people, now, today, timeZone, isSeeding } = context;
  const { storeFor, depth } = context.hooks;
  if (depth >= DEEPEST)
    throw new Error(
      `The hooks of "${tableOf(context, name)}" have set each other off ${DEEPEST} times. Have a hook write only when something is left to change.`,
    );
  let store: Store<ApiTypes['models']> | undefined;
  const copy = copyJson(after);
  const returned = await hook({
    operation,
    before: copyJson(before),
    after: copy,
    // A store of its own, since the writer's waits for this very write. Many hooks need none.
    get store() {
      const hooks = { storeFor, depth: depth + 1 };
      return (store ??= storeFor(extend(context, { isUnrestricted: isSeeding, hooks })));
    },
    user,
    people,
    now,
    today,
    timeZone,
    options: plugin.options,
    notify: notifyFrom(context),
    tasks: tasksFrom(context),
  } as HookContext<ApiTypes, string>);
  return isObject(returned) ? returned : copy;
}
