import type { ModelEntry } from '../../manifest/generated';
import { valueAt, type JsonObject } from '../../manifest/json';
import { Report, within } from '../../manifest/Report';
import { declaredKeys, type PluginInput, type Resolution } from '../../manifest/Resolution';
import { resolveModels } from '../../manifest/resolveModels';
import { fieldTypes } from '../fields/fieldTypes';
import { add, copyOf, menuParentOf, resourcesFolder } from './addDerived';
import { commentModel } from './comments';
import { derivedApi } from './derivedApi';
import { lineageOf } from './lineage';
import type { ResolvedResource, ResourceField } from './ResolvedResource';
import { resolveFields, type ResourceInput } from './resolveFields';
import { ownTypes } from './resolveFieldType';
import { resolveResource } from './resolveResource';
import { fieldsIn } from './where';
import { resourceEntries } from './resourceEntries';

/** The search box and the pickers need text to search, and a long list needs indexes to stay quick. */
function modelAdditions(
  { titleField, fields, filters, sort, hasHistory, views = [], widgets }: ResolvedResource,
  { search, source, indexes = [] }: Partial<ModelEntry>,
): Partial<ModelEntry> {
  const namesOf = (isWanted: (field: ResourceField) => unknown): string[] =>
    fields.filter(isWanted).map(({ name }) => name);
  const sorted = [sort, ...Object.values(widgets).map((widget) => widget.sort)].flatMap(
    (order) => order?.match(/^-?([^$,-][^,]*)/)?.[1] ?? [],
  );
  const inViews = views.flatMap(({ where, groupBy, date, end }) => [...fieldsIn(where), groupBy, date, end]);
  const filtered = namesOf(
    ({ name, type, filter }) =>
      (filter === 'exact' || filter === 'range') &&
      (type === 'reference' || filters.includes(name) || inViews.includes(name)),
  );
  const searched = namesOf(({ type }) => type && fieldTypes[type].uses.includes('search'));
  return {
    search: [...new Set([...(search ?? searched), titleField])],
    ...(!source && { indexes: [...new Set([...indexes, titleField, ...sorted, ...filtered])] }),
    history: hasHistory,
  };
}

function addEntries(input: ResourceInput, resource: ResolvedResource): PluginInput {
  const { resolution, entry, place } = input;
  const { report } = resolution;
  // The menu would otherwise mark this item on the pages of the resources and dashboards beneath it too.
  const exact =
    resource.path === '' &&
    ['resources', 'dashboards'].flatMap((part) => declaredKeys(input.plugin, part)).length > 1;
  const entries = resourceEntries(resource, entry, {
    folder: resourcesFolder(resolution),
    exact,
    parent: menuParentOf(input.plugin),
  });
  return entries.reduce((plugin, { at, value, origin = [], componentOrigin }) => {
    const derivedPlace = plugin.inManifest(...at);
    if (valueAt(plugin.source.value, at) === undefined) {
      report.redirect(derivedPlace, within(place, ...origin));
      report.redirect(within(derivedPlace, 'auth'), within(place, 'auth'));
      if (at[0] === 'navigation')
        report.redirect(within(derivedPlace, 'parent'), plugin.inManifest('menuParent'));
      if (componentOrigin)
        report.redirect(within(derivedPlace, 'component'), within(place, ...componentOrigin));
      return add(plugin, at, value);
    }
    // A menu item or contribution of the plugin's own takes the derived one's place, but screens link to each other.
    if (at[0] === 'routes')
      report.add(
        derivedPlace,
        `has the key of a route of the resource "${resource.key}". Rename it, or name its component under that resource's "screens".`,
      );
    return plugin;
  }, input.plugin);
}

/** The plugin as if its author had written out the routes, menu items, contributions and endpoints of each resource. */
export function expandResources(resolution: Resolution, written: PluginInput): PluginInput {
  const { report } = resolution;
  // Checked here too, for those that no field uses.
  ownTypes(resolution, written);
  const resources = Object.entries(written.manifest.resources ?? {});
  if (resources.length === 0) return written;
  // The models' own faults are reported when they are resolved for good.
  const { models, schemas } = resolveModels({ ...resolution, report: new Report() }, written);
  const known = declaredKeys(written, 'models');

  function withComments(plugin: PluginInput, resource: ResolvedResource): PluginInput {
    if (!resource.commentPermission) return plugin;
    const [name, model] = commentModel(resource);
    if (!known.includes(name)) return add(plugin, ['models', name], model);
    report.add(
      plugin.inManifest('models', name),
      `has the name that the comments of "${resource.key}" need. Choose another.`,
    );
    return plugin;
  }

  return resources.reduce((plugin, [key, entry]) => {
    const place = plugin.inManifest('resources', key);
    if (!known.includes(entry.model)) report.unknown(within(place, 'model'), entry.model, 'model', known);
    const draft = valueAt(schemas, [`${entry.model}.draft`, 'schema']) as JsonObject | undefined;
    const declared = models[entry.model];
    if (!draft || !declared) return plugin;
    const lineage = lineageOf(models, entry.model);
    const history = declared.history ?? (lineage.at(-1)?.scope === 'shared' || undefined);
    const hidesRecords = lineage.some(({ members, rules }) => members ?? rules?.read);
    const input = { resolution, plugin, entry, place, draft, hidesRecords, model: { ...declared, history } };
    const fields = resolveFields(input);
    const resource = resolveResource(input, key, fields);
    const additions = modelAdditions(resource, plugin.manifest.models?.[entry.model] ?? {});
    return {
      ...add(withComments(addEntries(input, resource), resource), ['models', entry.model], additions),
      derived: [...plugin.derived, ...derivedApi(input, resource, fields)],
    };
  }, copyOf(written));
}
