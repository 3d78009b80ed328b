import type { Caller } from '../api/contract';
import type { PluginCode } from '../api/PluginCode';
import { copyJson } from '../api/store/rows';
import type { Page } from '../api/store/Store';
import { assertValid, fieldErrors } from '../api/validation';
import type { ResolvedEndpoint } from '../manifest/resolved';
import { admitter } from './accounts/admit';
import type { Call } from './Call';
import { createMailer } from './createMailer';

export interface Invocation {
  pluginId: string;
  name: string;
  query?: unknown;
  body?: unknown;
  prefersMinimal?: boolean;
}

export const hasInput = ({ takes, queryTypes }: ResolvedEndpoint): boolean =>
  !!takes || Object.keys(queryTypes).length > 0;

function assertDeclaredReply({ validators }: PluginCode, name: string, values: () => unknown[]): void {
  const validate = validators[`${name}.reply`];
  if (!validate) return;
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
  const handler = plugin.handlers[name];
  if (!handler) throw new Error(`The handlers module does not export "${name}".`);
  // The transaction may run again, and must then start from the same input.
  const input = { query: copyJson(query), body: body && structuredClone(body) };
  const endpoint = app.plugins[pluginId]?.endpoints[name];
  if (endpoint && hasInput(endpoint)) {
    const validators = await plugin.loadInputValidators();
    assertValid(validators[`${name}.query`], input.query);
    assertValid(validators[`${name}.body`], input.body);
  }
  const result = await handler({
    query: input.query,
    body: input.body,
    ...(pluginId === 'core' && { call }),
    store: await call.store(pluginId, user),
    user,
    now,
    today,
    timeZone,
    options: plugin.options,
    people: call.people,
    mailer: createMailer(call, pluginId, user),
    admit: admitter(call),
    prefersMinimal,
  });
  assertDeclaredReply(plugin, name, () => (endpoint?.list ? (result as Page<unknown>).items : [result]));
  return result;
}
