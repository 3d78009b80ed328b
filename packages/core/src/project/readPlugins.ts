import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { isObject, valueAt } from '../manifest/json';
import { suggest, within, type Place, type Report } from '../manifest/Report';
import { CORE } from '../manifest/Resolution';
import { locateInConfig, mergeConfigs } from '../manifest/resolveApp';
import type { PluginSource, Source } from '../manifest/resolved';
import { absolutePath, builtInPluginsFolder, coreFolder, findUpwards, isFile } from './paths';
import { readJsonFile } from './readJsonFile';

export function pluginsIn(folders: string[]): string[] {
  const ids = folders
    .filter((folder) => existsSync(folder) && !isFile(folder))
    .flatMap((folder) => readdirSync(folder).filter((id) => isFile(`${folder}/${id}/plugin.json`)));
  return [...new Set(ids)];
}

export function findManifest(
  id: string,
  from: unknown,
  root: string,
  place: Place,
  report: Report,
): string | undefined {
  if (typeof from !== 'string') {
    const folders = [`${root}/plugins`, builtInPluginsFolder];
    const found = folders.map((folder) => `${folder}/${id}/plugin.json`).find(isFile);
    if (!found)
      report.add(
        place,
        `is neither in plugins/${id} nor built in. ${suggest(id, pluginsIn(folders))} "from" names any other folder or package.`,
      );
    return found;
  }
  const configFolder = absolutePath(place.file, '..');
  const inPackage = `node_modules/${from}/plugin.json`;
  const installedIn = /^[./\\]/.test(from) ? undefined : findUpwards(configFolder, inPackage);
  const found = [
    absolutePath(configFolder, from.replaceAll('\\', '/'), 'plugin.json'),
    ...(installedIn ? [`${installedIn}/${inPackage}`] : []),
  ].find(isFile);
  if (!found)
    report.add(
      place,
      `"${from}" is neither a folder with a plugin.json, relative to this file, nor an installed package with one.`,
    );
  return found;
}

function readPlugin(file: string, report: Report): PluginSource | undefined {
  const source = readJsonFile(file, report);
  if (!source) return undefined;
  const models = Object.values(valueAt(source.value, ['models']) ?? {});
  const named = [
    valueAt(source.value, ['api', 'endpoints']),
    ...models.map((model) => valueAt(model, ['schema'])),
  ];
  const documents: PluginSource['documents'] = {};
  for (const written of named.filter((path) => typeof path === 'string')) {
    const target = absolutePath(source.file, '..', written.replaceAll('\\', '/'));
    // A missing one is reported with the other missing files, by the key that names it.
    const document = isFile(target) ? readJsonFile(target, report) : undefined;
    if (document) documents[written] = document;
  }
  return { ...source, documents };
}

/** Where the manifests of core and of every enabled plugin really lie, by id. */
export function locateManifests(chain: Source[], root: string, report: Report): [string, string][] {
  const listed = valueAt(mergeConfigs(chain), ['plugins']);
  const files = new Map([[CORE, `${coreFolder}/plugin.json`]]);
  for (const [id, config] of Object.entries(isObject(listed) ? listed : {})) {
    if (id === CORE || !isObject(config) || config.enabled === false) continue;
    const { file } = locateInConfig(chain, ['plugins', id, 'from']);
    const place = within(
      { file, path: ['plugins', id] },
      ...(typeof config.from === 'string' ? ['from'] : []),
    );
    const manifest = findManifest(id, config.from, root, place, report);
    if (manifest) files.set(id, manifest);
  }
  return [...files].map(([id, file]) => [id, absolutePath(realpathSync(file))]);
}

/** The manifests of core and of every enabled plugin, by id. */
export function readPlugins(chain: Source[], root: string, report: Report): Record<string, PluginSource> {
  const sources = locateManifests(chain, root, report).map(
    ([id, file]) => [id, readPlugin(file, report)] as const,
  );
  return Object.fromEntries(
    sources.filter((entry): entry is [string, PluginSource] => entry[1] !== undefined),
  );
}
