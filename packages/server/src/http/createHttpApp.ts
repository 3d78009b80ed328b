import { ApiError, notFound } from '@dashloom/core/api';
import { replyWithError } from '@dashloom/core/internal/backend';
import { getConnInfo } from '@hono/node-server/conninfo';
import { Hono, type Context } from 'hono';
import { compress } from 'hono/compress';
import { log, logError } from '../log';
import type { Service } from '../Service';
import { ChangeStreams } from './ChangeStreams';
import { clientAddress } from './clientAddress';
import { toResponse } from './toResponse';

export interface HttpApp {
  app: Hono;
  /** Whether a request is for the API or the health check, and not for the site. */
  isOurs: (method: string, pathname: string) => boolean;
  /** Ends the event streams, which would otherwise hold a shutdown up for ever. */
  endStreams: () => void;
}

/** The API, its events and its health check, in front of the site. */
export async function createHttpApp(service: Service, site?: Hono): Promise<HttpApp> {
  const streams = await ChangeStreams.start(service);
  const addressOf = (context: Context): string =>
    clientAddress(
      getConnInfo(context).remote.address ?? '',
      context.req.header('X-Forwarded-For'),
      service.host.app.backend.trustProxy,
    );

  async function health({ json }: Context): Promise<Response> {
    const isUp = await service.database.ping().then(
      () => true,
      () => false,
    );
    return json({ status: isUp ? 'ok' : 'unavailable' }, isUp ? 200 : 503, { 'Cache-Control': 'no-store' });
  }

  function answerer(method: string, pathname: string): ((context: Context) => Promise<Response>) | undefined {
    const base = service.host.app.backend.url;
    if (pathname === '/healthz' || pathname === `${base}/healthz`) return health;
    if (!pathname.startsWith(`${base}/`)) return undefined;
    const path = pathname.slice(base.length);
    if (method === 'GET' && path === '/api/core/events')
      return ({ req }) => streams.open(req.header('Authorization') ?? null);
    const found = service.match(method, path);
    if (!found)
      return path.startsWith('/api/')
        ? () => Promise.reject(notFound('endpoint', `${method} ${path}`))
        : undefined;
    return async (context) => {
      const reply = found.route.handle(context.req.raw, found.params, addressOf(context));
      service.track(reply);
      return toResponse(await reply);
    };
  }

  const app = new Hono()
    .use(async (context, next) => {
      const start = performance.now();
      const { method, url } = context.req;
      const address = addressOf(context);
      await next();
      // `context.header()` would turn the reply into a stream, to copy it.
      context.res.headers.set('X-Content-Type-Options', 'nosniff');
      const ms = Math.round(performance.now() - start);
      log('info', 'request', {
        method,
        path: new URL(url).pathname,
        status: context.res.status,
        ms,
        address,
      });
    })
    .use(
      compress(),
      async (context, next) =>
        answerer(context.req.method, new URL(context.req.url).pathname)?.(context) ?? next(),
    )
    .onError((error) => {
      if (!(error instanceof ApiError)) logError('A request failed.', error);
      return toResponse(
        replyWithError(
          error instanceof ApiError ? error : new ApiError(500, 'internal', 'The server failed to answer.'),
        ),
      );
    });
  if (site) app.route('/', site);
  return {
    app,
    isOurs: (method, pathname) => !!answerer(method, pathname),
    endStreams: () => streams.close(),
  };
}
