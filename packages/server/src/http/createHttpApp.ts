import { ApiError, notFound } from '@dashloom/core/api';
import { replyWithError, type Reply } from '@dashloom/core/internal/server';
import { getConnInfo } from '@hono/node-server/conninfo';
import { Hono, type Context } from 'hono';
import { log } from '../log';
import type { Service } from '../Service';
import { ChangeStreams } from './ChangeStreams';
import { clientAddress } from './clientAddress';
import { REQUEST_ID, requestIdOf, withIdHeader } from './requestId';
import { toResponse } from './toResponse';

export interface HttpApp {
  app: Hono;
  /** Whether a request is for the API or the health check, and not for the site. */
  isOurs: (method: string, pathname: string) => boolean;
  /** Ends the event streams, which would otherwise hold a shutdown up for ever. */
  endStreams: () => void;
}

interface Answerer {
  /** The pattern that the request is counted under. */
  route: string;
  answer: (context: Context, address: string, report: Report) => Promise<Reply | Response>;
}

/** Logs a failure with its request's id. */
type Report = (message: string, error: unknown) => void;

const [EVENTS, PRESENCE, METRICS] = ['/api/core/events', '/api/core/presence', '/api/core/metrics'];

function failure(error: unknown, report: Report): Reply {
  if (error instanceof ApiError) return replyWithError(error);
  report('A request failed.', error);
  return replyWithError(new ApiError(500, 'internal', 'The server failed to answer.'));
}

/** The API, its events, its health check and its metrics, in front of the site. */
export async function createHttpApp(service: Service, site?: Hono): Promise<HttpApp> {
  const token = service.host.env?.METRICS_TOKEN;
  const metrics = token ? new (await import('../metrics/Metrics')).Metrics(service, token) : undefined;
  const streams = await ChangeStreams.start(service);

  async function health(): Promise<Reply> {
    const { database } = service;
    const status = await database
      .ping()
      .then(async () => ((await database.isDiskFull()) ? 'diskFull' : 'ok'))
      .catch(() => 'unavailable');
    return {
      // On a 503 a load balancer would stop the reads, which a full disk still allows.
      status: status === 'unavailable' ? 503 : 200,
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ status }),
    };
  }

  function answerer(method: string, pathname: string): Answerer | undefined {
    const base = service.host.app.backend.url;
    if (pathname === '/healthz' || pathname === `${base}/healthz`)
      return { route: '/healthz', answer: health };
    if (!pathname.startsWith(`${base}/`)) return undefined;
    const path = pathname.slice(base.length);
    if (method === 'GET' && path === EVENTS)
      return {
        route: path,
        answer: ({ req }) => streams.open(req.header('Authorization') ?? null, req.raw.signal),
      };
    if (method === 'POST' && path === PRESENCE)
      return { route: path, answer: ({ req }) => streams.noteHidden(req.header('Authorization') ?? null) };
    const found = service.match(method, path);
    if (found)
      return {
        route: found.route.path,
        answer({ req }, address, report) {
          const reply = found.route.handle(req.raw, found.params, address, report);
          service.track(reply);
          return reply;
        },
      };
    if (!path.startsWith('/api/')) return undefined;
    const refuse = (): Promise<never> => Promise.reject(notFound('endpoint', `${method} ${path}`));
    if (!metrics || method !== 'GET' || path !== METRICS) return { route: 'unknown', answer: refuse };
    return {
      route: path,
      answer: ({ req }) =>
        metrics.admits(req.header('Authorization')) ? metrics.reply(streams.size) : refuse(),
    };
  }

  const app = new Hono()
    .use(async (context, next) => {
      const start = performance.now();
      const { req } = context;
      const { method } = req;
      const { pathname } = new URL(req.url);
      const { trustProxy } = service.host.app.backend;
      const peer = getConnInfo(context).remote.address ?? '';
      const address = clientAddress(peer, req.header('X-Forwarded-For'), trustProxy);
      const requestId = requestIdOf(trustProxy > 0 ? req.header(REQUEST_ID) : undefined);
      const report: Report = (message, error) => service.host.report?.(message, error, requestId);

      const send = (reply: Reply | Response): Response | Promise<Response> =>
        'ok' in reply ? withIdHeader(reply, requestId) : toResponse(context, reply, requestId);
      const fail = (error: unknown): Response | Promise<Response> => send(failure(error, report));

      const ours = answerer(method, pathname);
      if (ours) context.res = await ours.answer(context, address, report).then(send).catch(fail);
      else {
        await next();
        if (context.error) context.res = await fail(context.error);
        else withIdHeader(context.res, requestId);
      }

      const { status } = context.res;
      const ms = performance.now() - start;
      metrics?.requests.add(method, ours?.route ?? 'site', status, ms / 1000);
      log('info', 'request', { method, path: pathname, status, ms: Math.round(ms), address, requestId });
    })
    // The site's failures are answered above, where the request's id is known.
    .onError(() => new Response(null, { status: 500 }));
  if (site) app.route('/', site);
  return {
    app,
    isOurs: (method, pathname) => !!answerer(method, pathname),
    endStreams() {
      streams.close();
      metrics?.stop();
    },
  };
}
