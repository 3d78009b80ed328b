import type { Caller } from '../api/contract';
import type { BackendApp } from '../api/PluginCode';
import { isPermitted } from '../manifest/permission';

/** Whether a user may learn that a table has changed: it must be their records, in a plugin that they may call. */
export function mayHear(
  { plugins }: BackendApp,
  user: Caller,
  table: string,
  audience: string[] | 'all',
): boolean {
  if (audience !== 'all' && !audience.includes(user.id)) return false;
  const [pluginId = ''] = table.split('/');
  const endpoints = plugins[pluginId]?.endpoints ?? {};
  // Core's shared tables hold accounts and secrets.
  const readers =
    pluginId === 'core' && audience === 'all'
      ? [table === 'core/account' && endpoints.accounts]
      : Object.values(endpoints);
  return readers.some((endpoint) => endpoint && isPermitted(endpoint.permission, user.role));
}
