import { joinAddress, matchesAddress } from './addresses';
import { linkModels } from '../resources/definition/linkModels';
import { checkAbilities } from './checkAbilities';
import { checkFilters } from './checkFilters';
import { checkSchema, formatValidator } from './checkSchema';
import { checkSignIn } from './checkSignIn';
import type { AppConfig, PluginManifest } from './generated';
import { mergeDeep, valueAt, type JsonPath } from './json';
import { flattenNavigation } from './navigationTree';
import { Report, type Place, type Problem, type Reference } from './Report';
import { CORE, type PluginInput, type Resolution } from './Resolution';
import { resolveAppearance } from './resolveAppearance';
import { resolveAutomation } from './resolveAutomation';
import { applyPasswordRule, coreConfig, knownRoles, resolveBackend } from './resolveBackend';
import { resolveContributions } from './resolveContributions';
import type { PluginSource, ResolvedApp, ResolvedPlugin, Source } from './resolved';
import { resolveNavigation } from './resolveNavigation';
import { resolvePlugin } from './resolvePlugin';
import { createRouteLinker, resolveRoutes } from './resolveRoutes';
import { expandDashboards } from '../resources/definition/expandDashboards';
import { expandResources } from '../resources/definition/expandResources';

export interface ResolveResult {
  /** Only fit for use when there are no problems. */
  app: ResolvedApp;
  problems: Problem[];
  references: Reference[];
}

/** The place of a key in the first file of the chain that has it, or has most of its path. */
export function locateInConfig(chain: Source[], path: JsonPath): Place {
  for (let length = path.length; length >= 0; length--) {
    const holder = chain.find(({ value }) => valueAt(value, path.slice(0, length)) !== undefined);
    if (holder) return { file: holder.file, path };
  }
  return { file: '', path };
}

export function mergeConfigs(chain: Source[]): unknown {
  return chain.reduceRight<unknown>((merged, { value }) => mergeDeep(merged, value), {});
}

function readPlugin(
  { config, inConfig, report }: Omit<Resolution, 'plugins'>,
  id: string,
  source: PluginSource,
): PluginInput {
  const inManifest = (...path: JsonPath): Place => ({ file: source.file, path });
  const manifest = checkSchema<PluginManifest>(
    formatValidator('plugin'),
    source.value,
    (path) => inManifest(...path),
    report,
  );
  if (manifest.id !== undefined && manifest.id !== id) {
    report.add(
      inConfig('plugins', id),
      `loads the plugin "${manifest.id}" from ${source.file}. List it under that id, or change the id there.`,
    );
  }
  const own = id === CORE ? coreConfig(config) : (config.plugins?.[id] ?? {});
  const basePath = joinAddress('/', own.basePath ?? manifest.basePath ?? `/apps/${id}`);
  return {
    id,
    source,
    manifest,
    config: own,
    basePath,
    inManifest,
    inConfig: (...path) => inConfig('plugins', id, ...path),
    derived: [],
  };
}

export interface ResolveOptions {
  /** Does not compile models and endpoints to see that they can be, which is most of the work. The app is the same. */
  trustsSchemas?: boolean;
}

/**
 * Weaves a config and its plugins' manifests into one app, and reports every problem on the way.
 * `chain` is the config followed by those that it extends; `manifests` are by id, with core's own under "core".
 */
export function resolveApp(
  chain: Source[],
  manifests: Record<string, PluginSource>,
  { trustsSchemas }: ResolveOptions = {},
): ResolveResult {
  const report = new Report();
  const inConfig = (...path: JsonPath): Place => locateInConfig(chain, path);
  const config = checkSchema<AppConfig>(
    formatValidator('app'),
    mergeConfigs(chain),
    (path) => inConfig(...path),
    report,
  );
  if (config.plugins?.[CORE])
    report.add(inConfig('plugins', CORE), "has the id of Dashloom's own part. Choose another.");

  const enabled = Object.keys(config.plugins ?? {}).filter(
    (id) => id !== CORE && config.plugins?.[id]?.enabled !== false,
  );
  const written = [CORE, ...enabled].flatMap((id) =>
    Object.hasOwn(manifests, id)
      ? readPlugin({ config, inConfig, report }, id, manifests[id] as PluginSource)
      : [],
  );
  const asWritten = { config, inConfig, report, plugins: written };
  const inputs = written.map((plugin) => expandDashboards(asWritten, expandResources(asWritten, plugin)));
  const resolution: Resolution = { config, inConfig, report, plugins: inputs, trustsSchemas };

  const endpointOwners = new Map<string, string>();
  const plugins = Object.fromEntries(
    inputs.map((plugin) => [plugin.id, resolvePlugin(resolution, plugin, endpointOwners)]),
  );
  linkModels(resolution, plugins);
  for (const plugin of inputs) {
    checkFilters(report, plugin, plugins);
    checkAbilities(report, plugin, plugins);
    (plugins[plugin.id] as ResolvedPlugin).automation = resolveAutomation(resolution, plugin, plugins);
  }
  const routes = resolveRoutes(resolution);
  const linkRoute = createRouteLinker(resolution, routes);
  const navigation = resolveNavigation(resolution, linkRoute, plugins);
  const itemIds = flattenNavigation(navigation).map(({ id }) => id);
  const ifServed = (address: string | undefined): string | undefined =>
    address && routes.some(({ path }) => matchesAddress(path, address)) ? address : undefined;

  const roles = knownRoles(resolution);
  const backend = resolveBackend(resolution, roles);
  applyPasswordRule(backend, plugins[CORE]);

  const app: ResolvedApp = {
    id: config.id ?? 'app',
    ...resolveAppearance(resolution),
    home: ifServed(config.home),
    notFound: ifServed(config.notFound),
    shortcuts: (config.shortcuts ?? []).filter((id) => itemIds.includes(id)),
    publicPath: config.publicPath ?? '/',
    backend,
    roles,
    quickPanel: config.quickPanel?.enabled !== false,
    plugins,
    routes,
    navigation,
    ...resolveContributions(resolution, linkRoute, plugins),
  };
  checkSignIn(resolution, app);
  return { app, problems: report.problems, references: report.references };
}
