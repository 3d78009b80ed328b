import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { absolutePath, isFile, listPlugins, openConfig, suggest } from '@dashloom/core/internal';
import { changePlugin } from '../config/changePlugin';
import { formatTable } from '../formatTable';
import { pathFrom } from '../pathFrom';
import { appSchemaFile } from '../types/appSchema';

export function list({ config, json }: { config: string; json?: boolean }): void {
  const plugins = listPlugins(openConfig(config)).map(({ manifest, ...plugin }) => ({
    ...plugin,
    description: manifest
      ? typeof manifest.description === 'string'
        ? manifest.description
        : ''
      : 'Its plugin.json cannot be found or read.',
  }));
  const rows = plugins.map(({ id, enabled, source, description }) => [
    id,
    enabled ? 'enabled' : 'disabled',
    source,
    description,
  ]);
  console.log(
    json ? JSON.stringify(plugins, null, 2) : formatTable([['ID', 'STATE', 'FROM', 'DESCRIPTION'], ...rows]),
  );
}

/** On the command line a folder is named from the working one, and in a config from the config's. */
function seenFromConfig(config: string, from: string): string {
  if (!isFile(`${from}/plugin.json`) || path.isAbsolute(from)) return from;
  return pathFrom(absolutePath(config, '..'), absolutePath(from));
}

export function enable(id: string, { config, from }: { config: string; from?: string }): void {
  changePlugin(config, id, { enabled: true, from: from && seenFromConfig(config, from) });
  console.log(`Enabled ${id} in ${config}.`);
  // Only a plugin from elsewhere can be new to the schema.
  const schema = from && appSchemaFile(config);
  if (schema) writeFileSync(schema.file, schema.content);
}

export function disable(id: string, { config }: { config: string }): void {
  const plugins = listPlugins(openConfig(config));
  const plugin = plugins.find((known) => known.id === id);
  if (!plugin)
    throw new Error(
      `"${id}" is not a known plugin. ${suggest(
        id,
        plugins.map((known) => known.id),
      )}`,
    );
  if (plugin.enabled) changePlugin(config, id, { enabled: false });
  console.log(
    plugin.enabled ? `Disabled ${id} in ${config}. Its stored data is kept.` : `${id} is disabled already.`,
  );
}
