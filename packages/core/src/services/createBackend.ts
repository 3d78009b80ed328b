import { ApiError } from '../api/ApiError';
import type { Caller } from '../api/contract';
import type { BackendApp, PluginCode } from '../api/PluginCode';
import { readBody, readQuery, readToday } from '../api/readRequest';
import { replyWith, replyWithError, type Reply } from '../api/Reply';
import type { Driver } from '../api/store/Driver';
import type { Page } from '../api/store/Store';
import type { Changes } from '../api/store/StoreContext';
import { assertValid, fieldErrors } from '../api/validation';
import { isPermitted } from '../manifest/permission';
import type { ResolvedEndpoint } from '../manifest/resolved';
import { Call } from './Call';
import { identify } from './identify';

export interface BackendOptions {
  app: BackendApp;
  driver: Driver;
  /** Whether demo accounts and sample data are seeded. */
  samples: boolean;
  announce: (changes: Changes) => void;
  now?: () => Date;
}

export interface Route {
  method: ResolvedEndpoint['method'];
  path: string;
  /** Never rejects: a failure is a reply too. */
  handle: (request: Request, pathParams: Record<string, string>) => Promise<Reply>;
}

function assertPermitted({ permission }: ResolvedEndpoint, user: Caller): void {
  if (isPermitted(permission, user.role)) return;
  if (user.role.length === 0) throw new ApiError(401, 'unauthorized', 'Sign in to make this call.');
  throw new ApiError(403, 'forbidden', 'Your role may not make this call.');
}

function assertDeclaredReply(
  { validators }: PluginCode,
  name: string,
  { list }: ResolvedEndpoint,
  result: unknown,
): void {
  const validate = validators[`${name}.reply`];
  if (!validate) return;
  for (const value of list ? (result as Page<unknown>).items : [result]) {
    const faults = fieldErrors(validate, structuredClone(value));
    if (faults) throw new Error(`Its reply does not match the declared schema: ${JSON.stringify(faults)}`);
  }
}

/** Every declared endpoint as a route that any HTTP layer can mount. Fixed paths come before those with parameters. */
export function createBackend({
  app,
  driver,
  samples,
  announce,
  now: clock = () => new Date(),
}: BackendOptions): Route[] {
  async function answer(
    pluginId: string,
    name: string,
    endpoint: ResolvedEndpoint,
    request: Request,
    pathParams: Record<string, string>,
  ): Promise<Reply> {
    const now = clock();
    const today = readToday(request, now);
    const query = readQuery(endpoint, new URL(request.url), pathParams);
    const body = await readBody(endpoint, request);
    const plugin = (await app.plugins[pluginId]?.load()) as PluginCode;
    const handler = plugin.handlers[name];
    if (!handler) throw new Error(`The handlers module does not export "${name}".`);

    return Call.run(
      { app, driver, announce, now, today, seeds: samples ? ['defaults', 'samples'] : ['defaults'] },
      async (call) => {
        const user = await identify(call, request.headers.get('Authorization'));
        assertPermitted(endpoint, user);
        // The transaction may run again, and must then start from the same input.
        const input = structuredClone({ query, body });
        assertValid(plugin.validators[`${name}.query`], input.query);
        assertValid(plugin.validators[`${name}.body`], input.body);
        const result = await handler({
          ...input,
          ...(pluginId === 'core' && { call }),
          store: await call.store(pluginId, user),
          user,
          now,
          today,
          options: plugin.options,
          people: call.people,
          prefersMinimal: /\breturn=minimal\b/.test(request.headers.get('Prefer') ?? ''),
        });
        assertDeclaredReply(plugin, name, endpoint, result);
        return replyWith(endpoint, result);
      },
    );
  }

  const routes = Object.entries(app.plugins).flatMap(([pluginId, { endpoints }]) =>
    Object.entries(endpoints).map(([name, endpoint]): Route => ({
      method: endpoint.method,
      path: endpoint.path,
      handle: (request, pathParams) =>
        answer(pluginId, name, endpoint, request, pathParams).catch((error: unknown) => {
          if (error instanceof ApiError) return replyWithError(error);
          console.error(`The call "${name}" of the plugin "${pluginId}" failed.`, error);
          return replyWithError(
            new ApiError(500, 'internal', `The plugin "${pluginId}" failed to answer "${name}".`),
          );
        }),
    })),
  );
  return routes.toSorted((a, b) => a.path.split(':').length - b.path.split(':').length);
}
