import type { Caller } from './contract';

/** False if the call is made with an API token that is limited to other plugins. */
export const reaches = (user: Caller | undefined, pluginId: string): boolean =>
  user?.token?.plugins?.includes(pluginId) ?? true;
