import { isObject, type JsonObject } from './json';
import { within, type Place, type Report } from './Report';
import {
  checkOverrideKeys,
  declaredKeys,
  entryPermission,
  fullId,
  type PluginInput,
  type Resolution,
  type ResourceGuard,
} from './Resolution';
import type { ResolvedApp, ResolvedContribution, ResolvedPlugin, SearchSource } from './resolved';
import { checkField } from './resolveModels';
import { DEFAULT_ORDER } from './resolveNavigation';
import type { RouteLinker } from './resolveRoutes';

/** The keys of all slots together. The schema has already held each entry to those of its own. */
interface ContributionEntry
  extends Omit<ResolvedContribution, 'id' | 'plugin' | 'permission' | 'url'>, ResourceGuard {
  auth?: string;
  order?: number;
  enabled?: boolean;
  setUp?: ResolvedContribution['setUp'] & { packages?: Record<string, string> };
  route?: string;
  params?: Record<string, string>;
  model?: string;
  excerpt?: string;
  where?: JsonObject;
  titleOption?: string;
  whenOptions?: JsonObject;
  badge?: { endpoint: string };
}

interface Draft {
  slot: string;
  key: string;
  plugin: PluginInput;
  entry: ContributionEntry;
  place: Place;
  iconPlace: Place;
}

function slotIsOpen({ plugins, report }: Resolution, slot: string, place: Place): boolean {
  const [ownerId, key] = slot.split('/');
  if (key === undefined) return true;
  const owner = plugins.find(({ id }) => id === ownerId);
  const known = owner ? declaredKeys(owner, 'slots').map((declared) => `${owner.id}/${declared}`) : [];
  if (owner && !known.includes(slot)) report.unknown(place, slot, 'slot', known);
  return known.includes(slot);
}

function draftsOf(resolution: Resolution, plugin: PluginInput): Draft[] {
  const overrides = plugin.config.overrides?.contributes ?? {};
  checkOverrideKeys(resolution, plugin, 'slot of this plugin', 'contributes');
  const slots = (plugin.manifest.contributes ?? {}) as Record<string, Record<string, ContributionEntry>>;
  return Object.entries(slots).flatMap(([slot, entries]) => {
    checkOverrideKeys(resolution, plugin, 'contribution', 'contributes', slot);
    if (!slotIsOpen(resolution, slot, plugin.inManifest('contributes', slot))) return [];
    return Object.entries(entries).map(([key, entry]) => {
      const override = overrides[slot]?.[key];
      const place = plugin.inManifest('contributes', slot, key);
      const iconPlace = override?.icon
        ? plugin.inConfig('overrides', 'contributes', slot, key, 'icon')
        : within(place, 'icon');
      return { slot, key, plugin, place, iconPlace, entry: { ...entry, ...override, auth: entry.auth } };
    });
  });
}

function checkFilter(report: Report, place: Place, filter: JsonObject, fields: string[]): void {
  for (const [key, value] of Object.entries(filter)) {
    if (key !== '$and' && key !== '$or') checkField(report, within(place, key), key, fields);
    else if (Array.isArray(value) && value.every(isObject))
      value.forEach((inner, index) => checkFilter(report, within(place, key, index), inner, fields));
    else report.add(within(place, key), 'must be a list of filters.');
  }
}

function checkSearchEntry(
  { report }: Resolution,
  { plugin, entry, place }: Draft,
  { models }: ResolvedPlugin,
): void {
  const name = entry.model ?? '';
  const known = declaredKeys(plugin, 'models');
  if (!known.includes(name)) report.unknown(within(place, 'model'), name, 'model', known);
  const model = Object.hasOwn(models, name) && models[name];
  if (!model) return;
  if (!model.search?.length)
    report.add(
      within(place, 'model'),
      `"${name}" has nothing to search. List its text fields under "search".`,
    );
  for (const key of ['title', 'excerpt'] as const)
    checkField(report, within(place, key), entry[key], model.fields);
  checkFilter(report, within(place, 'where'), entry.where ?? {}, model.fields);
}

function checkExporter({ report }: Resolution, { entry, place }: Draft, { endpoints }: ResolvedPlugin): void {
  const givesFile = (name: string): boolean =>
    endpoints[name]?.method === 'GET' && endpoints[name].gives === 'file';
  for (const key of ['endpoint', 'workbook'] as const) {
    const name = entry[key];
    if (name !== undefined && !givesFile(name))
      report.unknown(
        within(place, key),
        name,
        'GET call that answers with a file',
        Object.keys(endpoints).filter(givesFile),
      );
  }
}

function checkBadge({ report }: Resolution, { entry, place }: Draft, { endpoints }: ResolvedPlugin): void {
  const readable = Object.keys(endpoints).filter((name) => endpoints[name]?.method === 'GET');
  if (entry.badge && !readable.includes(entry.badge.endpoint))
    report.unknown(within(place, 'badge', 'endpoint'), entry.badge.endpoint, 'GET endpoint', readable);
}

/** A plugin with pages of its own need not declare the area that has its id, for its own widgets. */
function checkArea({ report }: Resolution, { plugin, slot, key, entry: { area }, place }: Draft): void {
  const { id, manifest, config } = plugin;
  const hasPages = Object.values(manifest.routes ?? {}).some(
    ({ component, props }) => component && !props?.resource,
  );
  if (area === undefined || (area === id && hasPages && !manifest.areas)) return;
  const isMoved = config.overrides?.contributes?.[slot]?.[key]?.area !== undefined;
  report.area(within(isMoved ? plugin.inConfig('overrides', 'contributes', slot, key) : place, 'area'), area);
}

function suitsOptions(
  { report }: Resolution,
  { plugin, entry, place }: Draft,
  { options }: ResolvedPlugin,
): boolean {
  const wanted = Object.entries(entry.whenOptions ?? {});
  const known = Object.keys(plugin.manifest.options?.properties ?? {});
  for (const [name] of wanted)
    if (!known.includes(name)) report.unknown(within(place, 'whenOptions', name), name, 'option', known);
  return wanted.every(([name, value]) => options[name] === value);
}

function pendingSetUp(
  { report }: Resolution,
  { plugin, entry: { setUp }, place }: Draft,
  { options }: ResolvedPlugin,
): ResolvedContribution['setUp'] {
  if (!setUp) return undefined;
  const { packages, ...shown } = setUp;
  const known = Object.keys(plugin.manifest.options?.properties ?? {});
  setUp.options.forEach((name, index) => {
    if (!known.includes(name))
      report.unknown(within(place, 'setUp', 'options', index), name, 'option', known);
  });
  const missing = setUp.options.filter((name) => (options[name] ?? '') === '');
  if (packages) report.packages(within(place, 'setUp', 'packages'), packages, missing.length === 0);
  return missing.length > 0 ? { ...shown, options: missing } : undefined;
}

function titleOf({ entry: { title, titleOption } }: Draft, { options }: ResolvedPlugin): string | undefined {
  const chosen = titleOption === undefined ? undefined : options[titleOption];
  return typeof chosen === 'string' ? chosen : title;
}

export function resolveContributions(
  resolution: Resolution,
  linkRoute: RouteLinker,
  plugins: Record<string, ResolvedPlugin>,
): Pick<ResolvedApp, 'contributions' | 'search'> {
  const { report } = resolution;
  const contributions: ResolvedApp['contributions'] = {};
  const search: SearchSource[] = [];
  const drafts = resolution.plugins
    .flatMap((plugin) => draftsOf(resolution, plugin))
    .filter(({ entry }) => entry.enabled !== false)
    .toSorted((a, b) => (a.entry.order ?? DEFAULT_ORDER) - (b.entry.order ?? DEFAULT_ORDER));

  for (const draft of drafts) {
    const { slot, key, plugin, entry, place } = draft;
    const { auth, route, params = {}, title, props, area, size, side, model = '', excerpt, where } = entry;
    if (slot === 'commands' && (route === undefined) === (entry.module === undefined) && !report.has(place)) {
      report.add(place, 'needs either "route" or "module". Give exactly one.');
    }
    const link = route === undefined ? undefined : linkRoute(plugin.id, { route, params }, place);
    if (route !== undefined && !link) continue;
    const common = {
      id: fullId(plugin.id, key),
      plugin: plugin.id,
      icon: report.icon(draft.iconPlace, entry.icon),
      permission: entryPermission(resolution, plugin, {
        auth,
        place,
        route: link?.route,
        overridePath: ['contributes', slot, key],
        writes: slot === 'importers' ? (entry.writes ?? { writeAuth: undefined }) : undefined,
        needs: entry.needs,
        isHarmless: slot === 'authProviders',
      }),
    };
    if (slot === 'search' && link) {
      const resolved = plugins[plugin.id] as ResolvedPlugin;
      checkSearchEntry(resolution, draft, resolved);
      if (suitsOptions(resolution, draft, resolved))
        search.push({ ...common, model, title: title ?? '', excerpt, where, params, path: link.route.path });
      continue;
    }
    const component = report.file(within(place, 'component'), entry.component);
    const module = report.file(within(place, 'module'), entry.module);
    const handler = report.file(within(place, 'handler'), entry.handler);
    const { extensions, multiple, preview, endpoint, workbook } = entry;
    if (slot === 'exporters') checkExporter(resolution, draft, plugins[plugin.id] as ResolvedPlugin);
    if (slot === 'widgets') checkArea(resolution, draft);
    if (slot === 'panels') checkBadge(resolution, draft, plugins[plugin.id] as ResolvedPlugin);
    const setUp = pendingSetUp(resolution, draft, plugins[plugin.id] as ResolvedPlugin);
    (contributions[slot] ??= []).push({
      ...common,
      title: titleOf(draft, plugins[plugin.id] as ResolvedPlugin),
      props,
      area,
      size,
      side,
      ...(setUp ? { setUp } : { component, module }),
      url: link?.url,
      ...(slot === 'importers' && { handler, extensions, multiple, preview }),
      ...(slot === 'exporters' && { endpoint, workbook }),
      ...(slot === 'background' && { headless: entry.headless }),
      ...(slot === 'panels' && entry.badge),
    });
  }
  return { contributions, search };
}
