import { isInAudience, type Audience } from '../api/audience';
import type { Caller } from '../api/contract';
import type { BackendApp } from '../api/PluginCode';
import { reaches } from '../api/reaches';
import { isPermitted } from '../manifest/permission';

/** Those of core's shared tables that users hear of, each with the call that they must be allowed. */
const announcedFor: Record<string, string | undefined> = {
  'core/account': 'accounts',
  'core/dashboard': 'dashboards',
  'core/sharedView': 'sharedViews',
};

/** Whether a user may learn that a table has changed: it must be their records, in a plugin that they may call. */
export function canReceive(
  { plugins }: BackendApp,
  user: Caller,
  table: string,
  audience: Audience,
): boolean {
  if (!isInAudience(audience, user)) return false;
  const [pluginId = '', model = ''] = table.split('/');
  if (!reaches(user, pluginId)) return false;
  const { endpoints = {}, listeners = {} } = plugins[pluginId] ?? {};
  if (Object.hasOwn(listeners, model) && !isPermitted(listeners[model], user.role)) return false;
  // Core's shared tables hold accounts and secrets.
  const readers =
    pluginId === 'core' && audience === 'all'
      ? [endpoints[announcedFor[table] ?? '']]
      : Object.values(endpoints);
  return readers.some((endpoint) => endpoint && isPermitted(endpoint.permission, user.role));
}
