import type { Caller } from '../api/contract';
import type { Call } from '../dispatch/Call';
import { valueAt } from '../manifest/json';
import { isPermitted } from '../manifest/permission';
import type { ResolvedResource } from '../resources/definition/ResolvedResource';

/** A plugin's resource, by names that a caller has sent, if the caller may read any of its records. */
export async function openResource(
  { surroundings: { app } }: Call,
  user: Caller,
  pluginId: string,
  key: string,
): Promise<ResolvedResource | undefined> {
  const plugin = Object.hasOwn(app.plugins, pluginId) ? await app.plugins[pluginId]?.load() : undefined;
  const resource = valueAt((await plugin?.loadResources?.())?.resources, [key]) as
    | ResolvedResource
    | undefined;
  return resource && isPermitted([...resource.permission, ...resource.granted.read], user.role)
    ? resource
    : undefined;
}
