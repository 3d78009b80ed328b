import { readFileSync } from 'node:fs';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { contentSecurityPolicy } from './contentSecurityPolicy';

export interface Site {
  folder: string;
  publicPath: string;
}

/** Serves a built site: its assets for good, and its one page at every other address. */
export function createSiteApp({ folder, publicPath }: Site): Hono {
  const html = readFileSync(`${folder}/index.html`, 'utf8');
  const pageHeaders = {
    'Cache-Control': 'no-cache',
    'Referrer-Policy': 'strict-origin-when-cross-origin',
    'Content-Security-Policy': contentSecurityPolicy(html),
  };
  const assets = `${publicPath}assets/*`;
  return new Hono()
    .use(async (context, next) => {
      await next();
      context.header('X-Content-Type-Options', 'nosniff');
    })
    .get(
      assets,
      async (context, next) => {
        await next();
        if (context.res.ok) context.header('Cache-Control', 'public, max-age=31536000, immutable');
      },
      serveStatic({
        root: folder,
        precompressed: true,
        rewriteRequestPath: (path) => path.slice(publicPath.length - 1),
      }),
      // The page in place of a missing script would hide the cause from the tab that asked.
      (context) => context.text('Not found', 404),
    )
    .get(`${publicPath}*`, compress(), (context) => context.html(html, 200, pageHeaders))
    .on('GET', ['/', publicPath.slice(0, -1) || '/'], (context) => context.redirect(publicPath));
}
