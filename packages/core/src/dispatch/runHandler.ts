import type { Caller } from '../api/contract';
import type { InputPart, PluginCode } from '../api/PluginCode';
import { copyJson } from '../store/rows';
import { notifyFrom, tasksFrom } from '../store/StoreContext';
import type { ListQuery, Page } from '../api/Store';
import { assertValid, fieldErrors } from '../api/validation';
import type { ResolvedEndpoint } from '../manifest/resolved';
import { admitter } from '../accounts/admit';
import type { Call } from './Call';
import { createMailer } from './createMailer';
import { limitReply, savedWithoutList } from './limitReply';

export interface Invocation {
  pluginId: string;
  name: string;
  query?: unknown;
  body?: unknown;
  prefersMinimal?: boolean;
}

/** The parts of a call that have a schema. */
export const inputParts = ({ takes, queryTypes }: ResolvedEndpoint): InputPart[] => [
  ...(Object.keys(queryTypes).length > 0 ? (['query'] as const) : []),
  ...(takes === 'json' ? (['body'] as const) : []),
];

function assertDeclaredReply(
  { validators, reachesSources }: PluginCode,
  name: string,
  values: () => unknown[],
): void {
  const validate = validators[`${name}.reply`];
  // Others write to a source, so what it holds may break the schema.
  if (!validate || reachesSources) return;
  for (const value of values()) {
    const faults = fieldErrors(validate, structuredClone(value));
    if (faults) throw new Error(`Its reply does not match the declared schema: ${JSON.stringify(faults)}`);
  }
}

/** Validates the input and runs a handler, for a caller whose permission has been checked. */
export async function runHandler(
  call: Call,
  user: Caller,
  { pluginId, name, query = {}, body, prefersMinimal = false }: Invocation,
): Promise<unknown> {
  const { app, now, today, timeZone } = call.surroundings;
  const plugin = (await app.plugins[pluginId]?.load()) as PluginCode;
  const endpoint = app.plugins[pluginId]?.endpoints[name];
  const handler = (endpoint?.resource ? await plugin.loadResources?.() : plugin)?.handlers[name];
  if (!handler) throw new Error(`The handlers module does not export "${name}".`);
  // The transaction may run again, and must then start from the same input. A file's bytes are too many to copy.
  const input = {
    query: copyJson(query),
    body: endpoint?.takes === 'file' ? { ...(body as object) } : body && structuredClone(body),
  };
  for (const part of endpoint ? inputParts(endpoint) : [])
    assertValid((await plugin.loadInputValidators[part]())[`${name}.${part}`], input[part]);
  const asked = { query: input.query as ListQuery, prefersMinimal };
  const result = await limitReply(call, endpoint, asked, async ({ beforeLongRead, ...changes } = {}) => {
    const context = await call.preparedContext(pluginId, user);
    return handler({
      body: input.body,
      ...asked,
      ...changes,
      ...(pluginId === 'core' && { call }),
      store: call.storeIn(context, beforeLongRead),
      user,
      now,
      today,
      timeZone,
      options: plugin.options,
      people: call.people,
      mailer: createMailer(call, pluginId, user),
      notify: notifyFrom(context),
      tasks: tasksFrom(context),
      admit: admitter(call),
    });
  });
  if (result !== savedWithoutList)
    assertDeclaredReply(plugin, name, () => (endpoint?.list ? (result as Page<unknown>).items : [result]));
  return result;
}
