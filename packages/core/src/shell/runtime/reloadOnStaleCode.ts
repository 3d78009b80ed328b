/**
 * A deploy removes the chunks that an open tab has yet to load. The tab then reloads, at the address it was going to,
 * but only once for each build, or a chunk that is missing for good would have it reload for ever.
 */
export function reloadOnStaleCode(appId: string, pendingAddress: () => string | undefined): void {
  const key = `${appId}:reloaded`;
  addEventListener('vite:preloadError', () => {
    try {
      if (!navigator.onLine || sessionStorage.getItem(key) === import.meta.url) return;
      sessionStorage.setItem(key, import.meta.url);
    } catch {
      return;
    }
    const address = pendingAddress();
    if (address) history.pushState(null, '', address);
    location.reload();
  });
}
