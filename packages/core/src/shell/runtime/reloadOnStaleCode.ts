import type { ClientApp } from '../../client/ClientApp';

/** With the server away, a reload would trade the open app for the browser's error page, or a proxy's. */
const siteAnswers = (publicPath: string): Promise<boolean> =>
  fetch(publicPath, { method: 'HEAD', cache: 'no-store' }).then(
    ({ status }) => status < 500,
    () => false,
  );

/**
 * A deploy removes the chunks that an open tab has yet to load. The tab then reloads, at the address it was going to,
 * but only once for each build, or a chunk that is missing for good would have it reload for ever.
 */
export function reloadOnStaleCode(
  { id, publicPath }: ClientApp,
  pendingAddress: () => string | undefined,
): void {
  const key = `${id}:reloaded`;
  async function reload(): Promise<void> {
    const address = pendingAddress();
    if (!(await siteAnswers(publicPath)) || sessionStorage.getItem(key) === import.meta.url) return;
    sessionStorage.setItem(key, import.meta.url);
    // The router may have got there in the meantime.
    if (address && new URL(address, location.href).href !== location.href)
      history.pushState(null, '', address);
    location.reload();
  }
  // Where storage is blocked, nothing could count the reloads.
  addEventListener('vite:preloadError', () => void reload().catch(() => undefined));
}
