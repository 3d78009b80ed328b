import type { ModelEntry } from '../generated';
import { mapValues, mergeDeep, valueAt, type JsonObject, type JsonPath } from '../json';
import { Report, within } from '../Report';
import { CORE, declaredKeys, type PluginInput, type Resolution } from '../Resolution';
import { resolveModels } from '../resolveModels';
import { endpointName, inputSchemaName, type Operation } from './names';
import type { ResolvedResource } from './ResolvedResource';
import type { ResourceInput } from './resolveFields';
import { resolveResource } from './resolveResource';
import { inputSchemas, resourceEndpoints } from './resourceEndpoints';
import { beneath, resourceEntries } from './resourceEntries';

function add(plugin: PluginInput, path: JsonPath, value: unknown): PluginInput {
  const change = path.reduceRight<unknown>((inner, key) => ({ [key]: inner }), value);
  return {
    ...plugin,
    manifest: mergeDeep(plugin.manifest, change),
    source: { ...plugin.source, value: mergeDeep(plugin.source.value, change) },
  };
}

/** The search box and the pickers need text to search, and a long list needs indexes to stay quick. */
function modelAdditions(
  { titleField, fields, filters, sort }: ResolvedResource,
  { search, indexes = [] }: Partial<ModelEntry>,
): Partial<ModelEntry> {
  const namesOf = (...types: unknown[]): string[] =>
    fields.filter(({ type }) => types.includes(type)).map(({ name }) => name);
  const sorted = sort?.match(/^-?([^$,-][^,]*)/)?.[1] ?? [];
  const filtered = filters.filter((name) => !namesOf('tags').includes(name));
  return {
    search: [...new Set([...(search ?? namesOf('text', 'longText', 'email', 'tags')), titleField])],
    indexes: [...new Set(indexes.concat(titleField, sorted, filtered, namesOf('reference')))],
  };
}

function addEntries(resolution: Resolution, input: ResourceInput, resource: ResolvedResource): PluginInput {
  const { report, entry, place } = input;
  const coreFile = resolution.plugins.find(({ id }) => id === CORE)?.source.file ?? '';
  // The menu would otherwise mark this item on the pages of the resources beneath it too.
  const exact = resource.path === '' && declaredKeys(input.plugin, 'resources').length > 1;
  const entries = resourceEntries(resource, entry, {
    folder: coreFile.replace(/[^/]*$/, 'src/resources'),
    exact,
  });
  return entries.reduce((plugin, { at, value, origin = [], componentOrigin }) => {
    const derivedPlace = plugin.inManifest(...at);
    if (valueAt(plugin.source.value, at) === undefined) {
      report.redirect(derivedPlace, within(place, ...origin));
      report.redirect(within(derivedPlace, 'auth'), within(place, 'auth'));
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

function derivedApi(
  { entry, place, draft }: ResourceInput,
  resource: ResolvedResource,
): PluginInput['derived'] {
  const { [`${inputSchemaName(resource.key)}.patch`]: patch, ...schemas } = inputSchemas(resource, draft);
  const endpoints = Object.entries(resourceEndpoints(resource, { ...patch, required: [] }));
  return [
    {
      resource,
      place,
      schemas,
      endpoints: Object.fromEntries(
        endpoints.map(([operation, endpoint]) => [
          endpointName(resource.key, operation as Operation),
          {
            ...endpoint,
            path: beneath(resource.path, endpoint.path),
            auth: entry.auth,
            writes: endpoint.method === 'GET' ? undefined : { writeAuth: entry.writeAuth },
          },
        ]),
      ),
    },
  ];
}

/** The plugin as if its author had written out the routes, menu items, contributions and endpoints of each resource. */
export function expandResources(resolution: Resolution, written: PluginInput): PluginInput {
  const { report } = resolution;
  const resources = Object.entries(written.manifest.resources ?? {});
  if (resources.length === 0) return written;
  // The models' own faults are reported when they are resolved for good.
  const { schemas } = resolveModels({ ...resolution, report: new Report() }, written);
  const shapes = mapValues(schemas, ({ schema }) => schema);
  const models = declaredKeys(written, 'models');

  return resources.reduce((plugin, [key, entry]) => {
    const place = plugin.inManifest('resources', key);
    if (!models.includes(entry.model)) report.unknown(within(place, 'model'), entry.model, 'model', models);
    const draft = valueAt(shapes, [`${entry.model}.draft`]) as JsonObject | undefined;
    if (!draft) return plugin;
    const input = { report, plugin, entry, place, draft };
    const resource = resolveResource(resolution, input, key);
    const additions = modelAdditions(resource, plugin.manifest.models?.[entry.model] ?? {});
    return {
      ...add(addEntries(resolution, input, resource), ['models', entry.model], additions),
      derived: [...plugin.derived, ...derivedApi(input, resource)],
    };
  }, written);
}
