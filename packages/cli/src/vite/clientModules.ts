import { fileURLToPath } from 'node:url';
import {
  absolutePath,
  borrowsTexts,
  CORE,
  entriesOf,
  flattenNavigation,
  isLentText,
  mapValues,
  pluginTexts,
  type Project,
  type ResolvedApp,
  type ResolvedContribution,
  type ResolvedPlugin,
  type Texts,
} from '@dashloom/core/internal';
import { Code, exportDefault, importFrom, lazyDefault, lazyImport, virtualId } from './code';

export const defaultLogo = absolutePath(fileURLToPath(import.meta.url), '../../../site/defaultLogo.svg');

export const importWorker = absolutePath(fileURLToPath(import.meta.url), '../../../site/importWorker.ts');

type NamesCode = Pick<ResolvedContribution, 'plugin' | 'component' | 'module'>;

/** Only their own plugin's screens look at these, so they travel in its client module. */
const withoutTransfers = ({
  importers: _in,
  exporters: _out,
  ...rest
}: ResolvedApp['contributions']): ResolvedApp['contributions'] => rest;

/** The files that a plugin's routes and contributions name. */
function codeFiles({ routes, contributions }: ResolvedApp, pluginId: string): string[] {
  const entries: NamesCode[] = [...routes, ...Object.values(withoutTransfers(contributions)).flat()];
  const files = entries.flatMap(({ plugin, component, module }) =>
    plugin === pluginId ? [component, module] : [],
  );
  return [...new Set(files.filter((file) => file !== undefined))];
}

/**
 * Has entries name their files by their place in the plugin's client module. A lazy import brings the names of all
 * the chunks behind it, which every page would otherwise carry for every plugin.
 */
function withNumberedCode(app: ResolvedApp, entries: NamesCode[] = []): object[] {
  const files = mapValues(app.plugins, (_plugin, id) => codeFiles(app, id));
  return entries.map((entry) => {
    const place = (file?: string): number | undefined =>
      file ? files[entry.plugin]?.indexOf(file) : undefined;
    return { ...entry, component: place(entry.component), module: place(entry.module) };
  });
}

/** What the browser starts from: as much of the resolved app as routing and signing in need. */
export function appModule({ app }: Project): string {
  const { plugins, search: _search, navigation: _navigation, routes, contributions, brand, ...data } = app;
  const client = {
    ...data,
    brand: { ...brand, logo: new Code('logo'), favicon: undefined },
    routes: withNumberedCode(app, routes),
    authProviders: withNumberedCode(app, contributions.authProviders),
    core: new Code('core'),
    plugins: mapValues(plugins, (_plugin, id) =>
      id === CORE ? undefined : lazyDefault(virtualId('client', id)),
    ),
    texts: Object.fromEntries(
      app.languages.map(({ code }) => [code, lazyDefault(virtualId('language', code))]),
    ),
    loadCatalog: lazyDefault(virtualId('catalog')),
    loadBackend: lazyDefault(virtualId('backend')),
  };
  return (
    importFrom('logo', `${brand.logo ?? defaultLogo}?url`) +
    importFrom('core', virtualId('client', CORE)) +
    exportDefault(client)
  );
}

/** The rest of the resolved app, which comes with the layout or the first plugin. */
export function catalogModule({ app, icons }: Project): string {
  const { authProviders: _inAppModule, ...contributions } = withoutTransfers(app.contributions);
  return exportDefault({
    icons,
    navigation: app.navigation,
    contributions: mapValues(contributions, (entries) => withNumberedCode(app, entries)),
  });
}

/** Where a plugin's screens are, and what they need to make its calls. */
export function clientModule(app: ResolvedApp, plugin: ResolvedPlugin): string {
  const { id, basePath, options, endpoints, models, resources } = plugin;
  const importers = entriesOf(app, 'importers', id);
  return exportDefault({
    id,
    basePath,
    options,
    code: codeFiles(app, id).map(lazyImport),
    importers: importers.map((entry) => ({ ...entry, module: undefined, handler: undefined })),
    exporters: entriesOf(app, 'exporters', id),
    loadImportWorker: importers.length > 0 ? lazyDefault(`${importWorker}?worker`) : undefined,
    endpoints: mapValues(endpoints, ({ method, path, list, takes, gives }) => ({
      method,
      path,
      list,
      takes,
      gives,
    })),
    resources:
      Object.keys(resources).length > 0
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
    ...Object.values(withoutTransfers(app.contributions)).flat(),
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
          ? !key.startsWith('letters.') && !isLentText(key)
          : key === 'title' || key === 'resources.source' || titleKeys.has(`${id}:${key}`),
      ),
    );
  });
  const rest = mapValues(texts, (byLanguage, id) =>
    id === CORE || (Object.keys(byLanguage).length === 0 && !borrowsTexts(app, id))
      ? undefined
      : lazyDefault(virtualId('texts', language, id)),
  );
  return exportDefault({ early, rest });
}

export function textsModule(project: Project, language: string, pluginId: string): string {
  return exportDefault(pluginTexts(project, pluginId, language));
}
