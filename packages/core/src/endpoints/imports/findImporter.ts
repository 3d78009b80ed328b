import { ApiError, notFound } from '../../api/ApiError';
import type { Caller } from '../../api/contract';
import type { ImporterCode, PluginCode } from '../../api/PluginCode';
import { reaches } from '../../api/reaches';
import { tokenRefusal } from '../../api/tokenRefusal';
import { isPermitted } from '../../manifest/permission';
import type { Call } from '../../dispatch/Call';

/** An importer by its full id, for a user who may use it. */
export async function findImporter(
  { surroundings: { app } }: Call,
  user: Caller,
  id: string,
): Promise<{ plugin: PluginCode; importer: ImporterCode }> {
  const [pluginId = ''] = id.split('/');
  if (user.token && !reaches(user, pluginId)) throw tokenRefusal('tokenScope', user.token);
  const plugin = Object.hasOwn(app.plugins, pluginId) ? await app.plugins[pluginId]?.load() : undefined;
  const importer = plugin?.importers.find((entry) => entry.id === id);
  if (!plugin || !importer) throw notFound('importer', id);
  if (!isPermitted(importer.permission, user.role))
    throw new ApiError(403, 'forbidden', 'Your role may not import these records.');
  return { plugin, importer };
}
