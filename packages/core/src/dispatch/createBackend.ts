import { ApiError } from '../api/ApiError';
import type { Caller } from '../api/contract';
import { isStreamed } from '../api/StreamedFile';
import { takesWriteKey } from '../api/takesWriteKey';
import { readBody } from './readBody';
import { fileHeaders, readQuery, readToday } from './readRequest';
import { replyWith, replyWithError, type Reply } from './Reply';
import { isPermitted } from '../manifest/permission';
import type { ResolvedEndpoint } from '../manifest/resolved';
import { Call, surroundingsOf } from './Call';
import { reportTo, type Host } from './Host';
import { identify, signInFirst } from '../accounts/identify';
import { guest } from '../accounts/people';
import { readWriteKey } from './repeats/readWriteKey';
import type { WriteReceipts } from './repeats/WriteReceipts';
import { inputParts, runHandler } from './runHandler';
import { withTables } from './withTables';

export interface Route {
  method: ResolvedEndpoint['method'];
  path: string;
  /** Never rejects: a failure is a reply too. `address` is the caller's, for rate limits, and `report` this request's own. */
  handle: (
    request: Request,
    pathParams: Record<string, string>,
    address?: string,
    report?: Host['report'],
  ) => Promise<Reply>;
}

export function permitted({ permission }: ResolvedEndpoint, user: Caller): Caller {
  if (isPermitted(permission, user.role)) return user;
  throw user.role.length === 0
    ? signInFirst()
    : new ApiError(403, 'forbidden', 'Your role may not make this call.');
}

function createRoute(
  host: Host,
  loadReceipts: () => Promise<WriteReceipts>,
  pluginId: string,
  name: string,
  endpoint: ResolvedEndpoint,
): Route {
  const answer: Route['handle'] = async (request, pathParams, address, report) => {
    const authorization = request.headers.get('Authorization');
    if (!authorization) permitted(endpoint, guest);
    // A request that stays inside the browser has no such header.
    const userAgent = request.headers.get('User-Agent') ?? globalThis.navigator?.userAgent;
    const surroundings = { address, userAgent, mayWrite: endpoint.method !== 'GET', ...surroundingsOf(host) };
    surroundings.report = report;
    surroundings.today = readToday(request, surroundings.now);
    surroundings.timeZone = request.headers.get('X-Time-Zone') ?? surroundings.timeZone;
    const admit = async (call: Call): Promise<Caller> =>
      permitted(endpoint, await identify(call, authorization, { pluginId, name, method: endpoint.method }));

    const isUsed = (call: Call): Promise<boolean> => admit(call).then(() => call.hasBeenUsed(pluginId));
    if (endpoint.untilUsed && !(await Call.run(surroundings, isUsed)))
      return replyWith(endpoint, endpoint.untilUsed);

    // No upload is read for a caller who will be refused, and that refusal comes before any about the body.
    if (endpoint.takes === 'file') await Call.run(surroundings, admit);
    const body = await readBody(endpoint, request, host.app.backend.limits).catch(async (error: unknown) => {
      await Call.run(surroundings, admit);
      throw error;
    });
    const query = readQuery(endpoint, new URL(request.url), pathParams);
    const prefersMinimal = /\breturn=minimal\b/.test(request.headers.get('Prefer') ?? '');
    // Fetched inside the transaction, these would hold up every other call.
    const plugin = await host.app.plugins[pluginId]?.load();
    await Promise.all([
      ...inputParts(endpoint).map(async (part) => plugin?.loadInputValidators[part]()),
      endpoint.resource ? plugin?.loadResources?.() : undefined,
    ]);
    const key = takesWriteKey(pluginId, name, endpoint) && readWriteKey(request);
    const receipts = key && (await loadReceipts());
    const invocation = { pluginId, name, query, body, prefersMinimal };
    async function toReply(result: unknown): Promise<Reply> {
      if (endpoint.gives !== 'file' || !isStreamed(result)) return replyWith(endpoint, result);
      const onFailure = (error: unknown): void =>
        reportTo({ report }, `The file of the call "${name}" of the plugin "${pluginId}" broke off.`, error);
      const { streamFile } = await import('./streamFile');
      const stream = streamFile(result, { surroundings, pluginId, admit, onFailure });
      return { status: 200, headers: fileHeaders(result), body: stream };
    }
    async function respond(call: Call): Promise<Reply> {
      const user = await admit(call);
      const run = async (): Promise<Reply> => toReply(await runHandler(call, user, invocation));
      return withTables(call, pluginId, endpoint.method === 'GET', () =>
        receipts ? receipts.once(call, user, { key, ...invocation }, run) : run(),
      );
    }
    const { reachesSources } = plugin ?? {};
    const start = (): Promise<Reply> => Call.run(surroundings, respond, { reachesSources });
    return receipts && reachesSources ? receipts.inTurn(key, start) : start();
  };

  function refusal(error: unknown, report: Host['report']): Reply {
    if (error instanceof ApiError) return replyWithError(error);
    reportTo({ report }, `The call "${name}" of the plugin "${pluginId}" failed.`, error);
    return replyWithError(
      new ApiError(500, 'internal', `The plugin "${pluginId}" failed to answer "${name}".`),
    );
  }
  return {
    method: endpoint.method,
    path: endpoint.path,
    handle: (request, pathParams, address, report = host.report) =>
      answer(request, pathParams, address, report).catch((error: unknown) => refusal(error, report)),
  };
}

/** Every declared endpoint as a route that any HTTP layer can mount. Fixed paths come before those with parameters. */
export function createBackend(host: Host): Route[] {
  let receipts: WriteReceipts | undefined;
  // A browser that only reads is spared the hash functions.
  async function loadReceipts(): Promise<WriteReceipts> {
    const { WriteReceipts } = await import('./repeats/WriteReceipts');
    return (receipts ??= new WriteReceipts());
  }
  return Object.entries(host.app.plugins)
    .flatMap(([pluginId, { endpoints }]) =>
      Object.entries(endpoints).map(([name, endpoint]) =>
        createRoute(host, loadReceipts, pluginId, name, endpoint),
      ),
    )
    .toSorted((a, b) => a.path.split(':').length - b.path.split(':').length);
}
