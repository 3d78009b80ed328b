import {
  coreFolder,
  entriesOf,
  mapValues,
  type ResolvedApp,
  type ResolvedPlugin,
} from '@dashloom/core/internal';
import { Code, exportDefault, importFrom, lazyDefault, lazyImport, once, toSource, virtualId } from './code';

/** Every endpoint's address. A plugin's handlers and models join when they are first needed. */
function backendApp({ backend, roles, plugins, search }: ResolvedApp): object {
  return {
    backend,
    roles,
    search,
    plugins: mapValues(plugins, (plugin) => ({
      endpoints: plugin.endpoints,
      load: once(lazyDefault(virtualId('api', plugin.id))),
    })),
  };
}

/** How the browser reaches the API. Only Mirage brings handlers, seeds and models with it. */
export function backendModule(app: ResolvedApp): string {
  const [name, entry, input] =
    app.backend.kind === 'mock'
      ? ['connectMockBackend', 'mock', [app.id, backendApp(app)]]
      : ['connectHttpBackend', 'http', [app.backend]];
  const connect = new Code(`(events) => ${name}(...${toSource(input)}, events)`);
  return importFrom(`{ ${name} }`, `@dashloom/core/internal/${entry}`) + exportDefault(connect);
}

export const serverModule = (app: ResolvedApp): string => exportDefault(backendApp(app));

/** Components are named by paths of the machine that builds, which the backend has no use for. */
export const withoutComponents = (resources: ResolvedPlugin['resources']): object =>
  mapValues(resources, (resource) => ({
    ...resource,
    fields: resource.fields.map((field) => ({ ...field, input: undefined, display: undefined })),
  }));

export function apiModule(
  app: ResolvedApp,
  { id, options, models, resources, handlers, seed }: ResolvedPlugin,
): string {
  const hasResources = Object.keys(resources).length > 0;
  const own = handlers ? 'handlers' : '{}';
  const code = {
    id,
    options,
    models: mapValues(models, ({ migrations = {}, records, ...model }) => ({
      ...model,
      migrations: mapValues(migrations, ({ rename, module }) => ({ rename, load: lazyImport(module) })),
      loadRecords: lazyImport(records && `${records}?raw`),
    })),
    validators: new Code('validators'),
    loadInputValidators: once(lazyDefault(virtualId('inputs', id))),
    handlers: new Code(hasResources ? `{ ...resourceHandlers(resources), ...${own} }` : own),
    resources: new Code('resources'),
    importers: entriesOf(app, 'importers', id).map(({ id: importer, permission, props, handler }) => ({
      id: importer,
      permission,
      props,
      load: lazyImport(handler),
    })),
    loadSeed: lazyImport(seed),
  };
  return (
    importFrom('validators', virtualId('validators', id)) +
    (handlers ? importFrom('* as handlers', handlers) : '') +
    (hasResources
      ? importFrom('{ resourceHandlers }', `${coreFolder}/src/api/resources/resourceHandlers.ts`)
      : '') +
    `const resources = ${toSource(withoutComponents(resources))};\n` +
    exportDefault(code)
  );
}
