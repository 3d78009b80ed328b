import { readFile } from 'node:fs/promises';
import type { BackendApp, Model, PluginCode } from '../api/PluginCode';
import { resourceHandlers } from '../api/resources/resourceHandlers';
import type { Validator } from '../api/validation';
import { createDataAjv } from '../manifest/dataSchemas';
import { entriesOf } from '../manifest/entriesOf';
import { mapValues } from '../manifest/json';
import type { ResolvedApp, ResolvedContribution, ResolvedModel, ResolvedPlugin } from '../manifest/resolved';

export type ImportModule = <Module>(file: string) => Promise<Module>;

export function loadModel(
  { migrations = {}, records, ...model }: ResolvedModel,
  importModule: ImportModule,
): Model {
  return {
    ...model,
    migrations: mapValues(migrations, ({ rename, module }) => ({
      rename,
      load: module ? () => importModule(module) : undefined,
    })),
    loadRecords: records ? async () => ({ default: await readFile(records, 'utf8') }) : undefined,
  };
}

async function loadPluginCode(
  { id, options, models, schemas, resources, handlers, seed }: ResolvedPlugin,
  importers: ResolvedContribution[],
  importModule: ImportModule,
): Promise<PluginCode> {
  const ajv = createDataAjv(schemas, { code: { optimize: false } });
  // Each is compiled when it is first used, and a test or a command uses few.
  const validators = Object.defineProperties(
    {},
    mapValues(schemas, (_schema, name) => ({
      enumerable: true,
      get: () => ajv.getSchema(name) as Validator,
    })),
  );
  return {
    id,
    options,
    models: mapValues(models, (model) => loadModel(model, importModule)),
    validators,
    loadInputValidators: async () => validators,
    handlers: { ...resourceHandlers(resources), ...(handlers && (await importModule<object>(handlers))) },
    resources,
    importers: importers.map((entry) => ({ ...entry, load: () => importModule(entry.handler as string) })),
    loadSeed: seed ? () => importModule(seed) : undefined,
  };
}

/** An app's API straight from its source files, with replies checked against their schemas too. */
export function loadBackendApp(
  { backend, roles, plugins, search, contributions }: ResolvedApp,
  importModule: ImportModule,
): BackendApp {
  return {
    backend,
    roles,
    search,
    plugins: mapValues(plugins, (plugin) => {
      let loading: Promise<PluginCode> | undefined;
      const importers = entriesOf({ contributions }, 'importers', plugin.id);
      return {
        endpoints: plugin.endpoints,
        load: () => (loading ??= loadPluginCode(plugin, importers, importModule)),
      };
    }),
  };
}
