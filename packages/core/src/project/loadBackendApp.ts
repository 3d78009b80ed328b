import { readFile } from 'node:fs/promises';
import type { FieldTypeModule } from '../api/FieldTypeModule';
import { once } from '../api/once';
import type { BackendApp, Handlers, Model, PluginCode } from '../api/PluginCode';
import { resourceCode } from '../resources/operations/resourceHandlers';
import { entriesOf } from '../manifest/entriesOf';
import { mapValues } from '../manifest/json';
import { lazyValidators } from '../manifest/lazyValidators';
import type { ResolvedApp, ResolvedContribution, ResolvedPlugin } from '../manifest/resolved';
import { withLoaders } from '../manifest/ResolvedAutomation';
import type { ResolvedModel } from '../manifest/ResolvedModel';

export type ImportModule = <Module>(file: string) => Promise<Module>;

export function loadModel(
  { migrations = {}, records, hooks, ...model }: ResolvedModel,
  importModule: ImportModule,
): Model {
  return {
    ...model,
    migrations: mapValues(migrations, ({ rename, module }) => ({
      rename,
      load: module ? () => importModule(module) : undefined,
    })),
    loadHooks: hooks ? once(() => importModule(hooks)) : undefined,
    loadRecords: records ? async () => ({ default: await readFile(records, 'utf8') }) : undefined,
  };
}

async function loadPluginCode(
  {
    id,
    options,
    sources,
    reachesSources,
    models,
    schemas,
    resources: definitions,
    handlers,
    seed,
  }: ResolvedPlugin,
  importers: ResolvedContribution[],
  importModule: ImportModule,
): Promise<PluginCode> {
  // A test or a command uses few.
  const validators = lazyValidators(schemas);
  const resources = mapValues(definitions, (resource) => ({
    ...resource,
    fields: resource.fields.map((field) => ({
      ...field,
      loadModule: field.module
        ? once(() => importModule<FieldTypeModule>(field.module as string))
        : undefined,
    })),
    actions: resource.actions?.map((action) => ({
      ...action,
      loadModule: action.module ? () => importModule<never>(action.module as string) : undefined,
    })),
  }));
  const own = handlers ? await importModule<Handlers>(handlers) : {};
  return {
    id,
    options,
    sources:
      sources &&
      mapValues(sources, ({ module, ...source }) => ({
        ...source,
        load: module ? once(() => importModule<never>(module)) : undefined,
      })),
    reachesSources,
    models: mapValues(models, (model) => loadModel(model, importModule)),
    validators,
    loadInputValidators: { query: async () => validators, body: async () => validators },
    handlers: own,
    loadResources: once(async () => resourceCode(resources, own)),
    importers: importers.map((entry) => ({ ...entry, load: () => importModule(entry.handler as string) })),
    loadSeed: seed ? () => importModule(seed) : undefined,
  };
}

/** An app's API straight from its source files, with replies checked against their schemas too. */
export function loadBackendApp(app: ResolvedApp, importModule: ImportModule): BackendApp {
  const { backend, roles, plugins, search, contributions } = app;
  return {
    backend,
    roles,
    search,
    loadApiDocument: once(
      async () => (await import('./openapi/openapiDocument')).openapiDocument(app) as never,
    ),
    plugins: mapValues(plugins, (plugin) => {
      const importers = entriesOf({ contributions }, 'importers', plugin.id);
      const automation =
        plugin.automation && withLoaders(plugin.automation, (file) => () => importModule<never>(file));
      return {
        endpoints: plugin.endpoints,
        listeners: plugin.listeners,
        loadAutomation: automation && (async () => automation),
        load: once(() => loadPluginCode(plugin, importers, importModule)),
      };
    }),
  };
}
