import type { ClientApp } from './ClientApp';

/** The default export of a file that a route or a contribution names. */
export async function loadCode(
  app: ClientApp,
  pluginId: string,
  place: number | undefined,
): Promise<unknown> {
  if (place === undefined) return undefined;
  const { code } = (await app.plugins[pluginId]?.()) ?? app.core;
  return (await code[place]?.())?.default;
}
