import {
  CORE,
  coreFolder,
  entriesOf,
  mapValues,
  openapiDocument,
  withLoaders,
  type ResolvedApp,
  type ResolvedPlugin,
} from '@dashloom/core/internal';
import { Code, exportDefault, importFrom, lazyDefault, lazyImport, once, toSource, virtualId } from './code';
import { HANDLER_FAILURE } from './handlerFailures';
import { compilesOnDemand } from './validatorsModule';

/** Every endpoint's address. A plugin's handlers and models join when they are first needed. */
function backendApp({
  backend,
  roles,
  plugins,
  search,
}: ResolvedApp): { plugins: Record<string, object>; loadApiDocument: Code } & Pick<
  ResolvedApp,
  'backend' | 'roles' | 'search'
> {
  return {
    backend,
    roles,
    search,
    loadApiDocument: once(lazyDefault(virtualId('openapi'))),
    plugins: mapValues(plugins, (plugin) => ({
      endpoints: plugin.endpoints,
      listeners: plugin.listeners,
      load: once(lazyDefault(virtualId('api', plugin.id))),
      loadAutomation: plugin.automation && once(lazyDefault(virtualId('automation', plugin.id))),
    })),
  };
}

/** The fixed starts of a plugin's paths, such as "/api/todo-app". */
const prefixesOf = ({ endpoints }: ResolvedPlugin): string[] => [
  ...new Set(Object.values(endpoints).map(({ path }) => /^(\/[^/:*]+){0,2}/.exec(path)?.[0] ?? '')),
];

/** A plugin's endpoints come with its screens, which have loaded by the time that they call one. */
function mockApp(app: ResolvedApp): object {
  const whole = backendApp(app);
  const plugins = mapValues(whole.plugins, (plugin, id) =>
    id === CORE
      ? plugin
      : {
          ...plugin,
          endpoints: {},
          prefixes: prefixesOf(app.plugins[id] as ResolvedPlugin),
          loadClient: lazyDefault(virtualId('client', id)),
        },
  );
  return { ...whole, plugins };
}

/** How the browser reaches the API. Only Mirage brings handlers, seeds and models with it. */
export function backendModule(app: ResolvedApp): string {
  const [name, folder, input] =
    app.backend.kind === 'mock'
      ? ['connectMockBackend', 'browser', [app.id, mockApp(app)]]
      : ['connectHttpBackend', 'client/http', [{ ...app.backend, backups: undefined }]];
  // A build has no `import.meta.hot`, and so drops this.
  const report = `import.meta.hot && ((message, error) => {
    console.error(message, error);
    import.meta.hot.send('${HANDLER_FAILURE}', { message, stack: String(error?.stack ?? error), error: String(error) });
  })`;
  const more = app.backend.kind === 'mock' ? `, ${report}` : '';
  const connect = new Code(`(events) => ${name}(...${toSource(input)}, events${more})`);
  return importFrom(`{ ${name} }`, `${coreFolder}/src/${folder}/${name}.ts`) + exportDefault(connect);
}

export const serverModule = (app: ResolvedApp): string => exportDefault(backendApp(app));

/** As text, which the bundler need not parse. Only a backend imports it, so a server's is no public asset. */
export const openapiModule = (app: ResolvedApp): string =>
  exportDefault(new Code(`JSON.parse(${JSON.stringify(JSON.stringify(openapiDocument(app)))})`));

/** Code is named by paths of the machine that builds. The backend needs only a type's module, and a file's reader none. */
export const withoutComponents = (resources: ResolvedPlugin['resources'], load?: typeof lazyImport): object =>
  mapValues(resources, (resource) => ({
    ...resource,
    fields: resource.fields.map(({ input: _input, display: _display, module, ...field }) => ({
      ...field,
      loadModule: load?.(module),
    })),
    views: resource.views?.map(({ component: _component, ...view }) => view),
    actions: resource.actions?.map(({ module, ...action }) => ({ ...action, loadModule: load?.(module) })),
  }));

const ownHandlers = (file: string | undefined): string =>
  file ? importFrom('* as handlers', file) : 'const handlers = {};\n';

export function apiModule(
  app: ResolvedApp,
  { id, options, sources, reachesSources, models, resources, handlers, seed }: ResolvedPlugin,
): string {
  const inputValidators = (part: string): Code =>
    compilesOnDemand(app) ? new Code('async () => validators') : once(lazyDefault(virtualId(part, id)));
  const imports = [importFrom('validators', virtualId('validators', id)), ownHandlers(handlers)];
  /** In a browser, a first call would otherwise fetch the handlers, the seed and the hooks one after the other. */
  function alongside(file: string | undefined): Code | undefined {
    if (!file || app.backend.kind !== 'mock') return lazyImport(file);
    const binding = `part${imports.length}`;
    imports.push(importFrom(`* as ${binding}`, file));
    return new Code(`async () => ${binding}`);
  }
  const code = {
    id,
    options,
    sources:
      sources &&
      mapValues(sources, ({ module, ...source }) => ({
        ...source,
        load: module && once(lazyImport(module) as Code),
      })),
    reachesSources,
    models: mapValues(models, ({ migrations = {}, records, hooks, ...model }) => ({
      ...model,
      loadHooks: hooks && once(alongside(hooks) as Code),
      migrations: mapValues(migrations, ({ rename, module }) => ({ rename, load: lazyImport(module) })),
      loadRecords: lazyImport(records && `${records}?raw`),
    })),
    validators: new Code('validators'),
    loadInputValidators: {
      query: inputValidators('queries'),
      body: inputValidators('bodies'),
    },
    handlers: new Code('handlers'),
    loadResources:
      Object.keys(resources).length > 0 ? once(lazyDefault(virtualId('resourceApi', id))) : undefined,
    importers: entriesOf(app, 'importers', id).map(({ id: importer, permission, props, handler }) => ({
      id: importer,
      permission,
      props,
      load: lazyImport(handler),
    })),
    loadSeed: id === CORE ? lazyImport(seed) : alongside(seed),
  };
  return imports.join('') + exportDefault(code);
}

export const automationModule = ({ automation }: ResolvedPlugin): string =>
  exportDefault(automation && withLoaders(automation, lazyImport));

export const resourceApiModule = ({ resources, handlers }: ResolvedPlugin): string =>
  importFrom('{ resourceCode }', `${coreFolder}/src/resources/operations/resourceHandlers.ts`) +
  ownHandlers(handlers) +
  exportDefault(new Code(`resourceCode(${toSource(withoutComponents(resources, lazyImport))}, handlers)`));
