import { isObject, valueAt, type JsonObject } from '../manifest/json';
import { Report } from '../manifest/Report';
import { locateInConfig, mergeConfigs } from '../manifest/resolveApp';
import type { Source } from '../manifest/resolved';
import { builtInPluginsFolder, projectRoot } from './paths';
import { readJsonFile } from './readJsonFile';
import { findManifest, pluginsIn } from './readPlugins';

export interface AvailablePlugin {
  id: string;
  enabled: boolean;
  /** "built-in", the project's folder, or what `from` says. */
  source: string;
  /** Absent if it cannot be found or read. */
  manifest?: JsonObject;
}

/** Every plugin that a config lists or could list without `from`, however faulty it is. */
export function listPlugins(chain: Source[]): AvailablePlugin[] {
  const root = projectRoot(chain[0]?.file ?? '');
  const listed = valueAt(mergeConfigs(chain), ['plugins']);
  const ids = new Set([
    ...Object.keys(isObject(listed) ? listed : {}),
    ...pluginsIn([`${root}/plugins`, builtInPluginsFolder]),
  ]);
  const ignored = new Report();
  return [...ids].toSorted().map((id) => {
    const entry = valueAt(listed, [id]);
    const from = valueAt(entry, ['from']);
    const file = findManifest(id, from, root, locateInConfig(chain, ['plugins', id, 'from']), ignored);
    const manifest = file && readJsonFile(file, ignored)?.value;
    return {
      id,
      enabled: isObject(entry) && entry.enabled !== false,
      source:
        typeof from === 'string'
          ? from
          : file?.startsWith(builtInPluginsFolder)
            ? 'built-in'
            : `plugins/${id}`,
      manifest: isObject(manifest) ? manifest : undefined,
    };
  });
}
