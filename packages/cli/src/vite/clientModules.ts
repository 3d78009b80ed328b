import { fileURLToPath } from 'node:url';
import {
  absolutePath,
  CORE,
  flattenNavigation,
  isResourceText,
  mapValues,
  pluginTexts,
  type Project,
  type ResolvedPlugin,
  type Texts,
} from '@dashloom/core/internal';
import { Code, exportDefault, importFrom, lazyDefault, lazyImport, virtualId } from './code';

export const defaultLogo = absolutePath(fileURLToPath(import.meta.url), '../../../site/defaultLogo.svg');

/** What the browser starts from: the resolved app, with a lazy import wherever it named a file. */
export function appModule({ app, icons }: Project): string {
  const { plugins, search: _search, routes, contributions, brand, ...data } = app;
  const client = {
    ...data,
    icons,
    brand: { ...brand, logo: new Code('logo'), favicon: undefined },
    routes: routes.map(({ component, ...route }) => ({ ...route, load: lazyImport(component) })),
    contributions: mapValues(contributions, (entries) =>
      entries.map(({ component, module, ...entry }) => ({
        ...entry,
        load: lazyImport(component),
        loadModule: lazyImport(module),
      })),
    ),
    core: new Code('core'),
    plugins: mapValues(plugins, (_plugin, id) =>
      id === CORE ? undefined : lazyDefault(virtualId('client', id)),
    ),
    texts: Object.fromEntries(
      app.languages.map(({ code }) => [code, lazyDefault(virtualId('language', code))]),
    ),
    loadBackend: lazyDefault(virtualId('backend')),
  };
  return (
    importFrom('logo', `${brand.logo ?? defaultLogo}?url`) +
    importFrom('core', virtualId('client', CORE)) +
    exportDefault(client)
  );
}

const hasResources = (plugin?: Pick<ResolvedPlugin, 'resources'>): boolean =>
  Object.keys(plugin?.resources ?? {}).length > 0;

/** What a plugin's screens need to make its calls. */
export function clientModule({
  id,
  basePath,
  options,
  endpoints,
  models,
  resources,
}: ResolvedPlugin): string {
  return exportDefault({
    id,
    basePath,
    options,
    endpoints: mapValues(endpoints, ({ method, path, list, takes, gives }) => ({
      method,
      path,
      list,
      takes,
      gives,
    })),
    resources: hasResources({ resources })
      ? mapValues(resources, (resource) => ({
          ...resource,
          fields: resource.fields.map((field) => ({
            ...field,
            input: lazyImport(field.input),
            display: lazyImport(field.display),
          })),
        }))
      : undefined,
    loadValidators: Object.keys(models).length > 0 ? lazyDefault(virtualId('forms', id)) : undefined,
  });
}

/** Core's texts but for the server's mail, and of each plugin only the titles that show before its code is loaded. */
export function languageModule(project: Project, language: string): string {
  const { app, texts } = project;
  const titled = [
    ...app.routes,
    ...Object.values(app.contributions).flat(),
    ...flattenNavigation(app.navigation),
  ];
  const titleKeys = new Set(
    titled.flatMap((entry) =>
      [entry.title, 'translate' in entry && entry.translate].map((key) => `${entry.plugin}:${key}`),
    ),
  );
  const early = mapValues(texts, (_byLanguage, id): Texts => {
    const complete = Object.entries(pluginTexts(project, id, language));
    return Object.fromEntries(
      complete.filter(([key]) =>
        id === CORE
          ? !key.startsWith('letters.') && !isResourceText(key)
          : key === 'title' || key === 'resources.source' || titleKeys.has(`${id}:${key}`),
      ),
    );
  });
  const rest = mapValues(texts, (byLanguage, id) =>
    id === CORE || (Object.keys(byLanguage).length === 0 && !hasResources(app.plugins[id]))
      ? undefined
      : lazyDefault(virtualId('texts', language, id)),
  );
  return exportDefault({ early, rest });
}

export function textsModule(project: Project, language: string, pluginId: string): string {
  return exportDefault(pluginTexts(project, pluginId, language));
}
