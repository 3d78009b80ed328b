import { blobFieldsOf, modelSchemas, propertiesOf } from './dataSchemas';
import type { ModelEntry } from './generated';
import { isObject, mapValues, type JsonObject } from './json';
import { within, type Place } from './Report';
import { declaredKeys, type PluginInput, type Resolution } from './Resolution';
import type { ResolvedModel } from './resolved';

/** A schema with the place to name if it does not compile. */
export type PlacedSchemas = Record<string, { schema: JsonObject; place: Place }>;

function checkScope(
  { report }: Resolution,
  plugin: PluginInput,
  name: string,
  model: Omit<ModelEntry, 'schema'>,
): void {
  const place = plugin.inManifest('models', name);
  for (const key of ['members', 'parent'] as const) {
    if (model.scope === key && !model[key] && !report.has(within(place, key)))
      report.add(within(place, key), `is missing. The scope "${key}" needs it.`);
    if (model.scope !== key && model[key])
      report.add(within(place, key), `only applies to the scope "${key}". Remove it or change the scope.`);
  }
  if (model.deliver && model.scope !== 'user')
    report.add(within(place, 'deliver'), 'only applies to the scope "user". Remove it or change the scope.');
  if (!model.parent) return;
  const known = declaredKeys(plugin, 'models');
  if (!known.includes(model.parent.model))
    report.unknown(within(place, 'parent', 'model'), model.parent.model, 'model', known);
  const ancestors = new Set<string>();
  for (
    let next: string | undefined = model.parent.model;
    next && !ancestors.has(next);
    next = plugin.manifest.models?.[next]?.parent?.model
  ) {
    ancestors.add(next);
  }
  if (ancestors.has(name))
    report.add(within(place, 'parent', 'model'), 'makes the model its own ancestor. Choose another parent.');
}

function checkFields({ report }: Resolution, place: Place, model: ResolvedModel): void {
  const check = (field: string | undefined, at: Place): void => {
    if (field !== undefined && !model.fields.includes(field.split('.')[0] ?? ''))
      report.unknown(at, field, 'field', model.fields);
  };
  check(model.members, within(place, 'members'));
  check(model.parent?.field, within(place, 'parent', 'field'));
  for (const key of ['indexes', 'search'] as const)
    model[key]?.forEach((field, index) => check(field, within(place, key, index)));
}

function resolveMigrations(
  { report }: Resolution,
  place: Place,
  { formatVersion = 1, migrations = {} }: Omit<ModelEntry, 'schema'>,
): ModelEntry['migrations'] {
  const missing = Array.from({ length: Math.min(formatVersion, 1000) - 1 }, (_, index) => index + 2).find(
    (version) => !migrations[version],
  );
  if (missing)
    report.add(
      within(place, 'migrations', String(missing)),
      `is missing. Say how a record of format ${missing - 1} reaches format ${missing}.`,
    );
  return mapValues(migrations, (step, version) => {
    const stepPlace = within(place, 'migrations', version);
    if (Number(version) > formatVersion)
      report.add(stepPlace, `would never run. Raise "formatVersion" to ${version}.`);
    return { ...step, module: report.file(within(stepPlace, 'module'), step.module) };
  });
}

export function resolveModels(
  resolution: Resolution,
  plugin: PluginInput,
): { models: Record<string, ResolvedModel>; schemas: PlacedSchemas } {
  const { report } = resolution;
  const models: Record<string, ResolvedModel> = {};
  const schemas: PlacedSchemas = {};
  for (const [name, { schema: written, ...entry }] of Object.entries(plugin.manifest.models ?? {})) {
    const place = plugin.inManifest('models', name);
    if (name === 'blobs') report.add(place, 'has the name of the store\'s own "blobs". Choose another.');
    checkScope(resolution, plugin, name, entry);
    const migrations = resolveMigrations(resolution, place, entry);

    if (typeof written === 'string') report.file(within(place, 'schema'), written);
    const document =
      typeof written === 'string' ? plugin.source.documents[written] : { file: undefined, value: written };
    if (!document) continue;
    const schemaPlace = document.file ? { file: document.file, path: [] } : within(place, 'schema');
    if (!isObject(document.value)) {
      report.add(schemaPlace, 'must hold a JSON schema, which is an object.');
      continue;
    }
    const shapes = modelSchemas(name, document.value);
    Object.assign(
      schemas,
      mapValues(shapes, (schema) => ({ schema, place: schemaPlace })),
    );
    const fields = Object.keys(propertiesOf(shapes[name]));
    models[name] = {
      ...entry,
      formatVersion: entry.formatVersion ?? 1,
      migrations,
      fields,
      blobFields: blobFieldsOf(document.value),
    };
    checkFields(resolution, place, models[name]);
  }
  return { models, schemas };
}
