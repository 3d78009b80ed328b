import type { ApiDocument, ApiOperation } from '../api/ApiDocument';
import { notFound } from '../api/ApiError';
import type { Caller } from '../api/contract';
import { tokenFault } from '../api/tokenAccess';
import { isPermitted } from '../manifest/permission';
import type { CoreHandler } from './CoreHandler';

function mayCall({ role, token }: Caller, method: string, operation: ApiOperation): boolean {
  const [pluginId = '', name] = operation.operationId.split('_');
  // The event stream is no endpoint, and any token may open it.
  const fault = token && name && tokenFault(token, { pluginId, name, method: method.toUpperCase() });
  return !fault && isPermitted(operation['x-roles'], role);
}

const schemaNamesIn = (value: unknown): string[] =>
  JSON.stringify(value).match(/(?<="\$ref":"#\/components\/schemas\/)[^"]+/g) ?? [];

/** With only the caller's operations, and only the plugins and schemas that those name. */
function documentFor(user: Caller, whole: ApiDocument): ApiDocument {
  const paths: ApiDocument['paths'] = {};
  const plugins = new Set<string>();
  for (const [path, methods] of Object.entries(whole.paths))
    for (const [method, operation] of Object.entries(methods)) {
      if (!mayCall(user, method, operation)) continue;
      (paths[path] ??= {})[method] = operation;
      plugins.add(operation.tags[0]);
    }
  const { schemas, ...shared } = whole.components;
  const reached = new Set(schemaNamesIn([paths, shared]));
  // A set's loop also visits what is added on the way.
  for (const name of reached) for (const inner of schemaNamesIn(schemas[name] ?? {})) reached.add(inner);
  return {
    ...whole,
    tags: whole.tags.filter(({ name }) => plugins.has(name)),
    paths,
    components: {
      ...shared,
      schemas: Object.fromEntries(Object.entries(schemas).filter(([name]) => reached.has(name))),
    },
  };
}

export const apiDocument: CoreHandler<'apiDocument'> = async ({ call, user }) => {
  const whole = await call.surroundings.app.loadApiDocument?.();
  if (!whole) throw notFound('document', 'openapi');
  return { ...documentFor(user, whole) };
};
