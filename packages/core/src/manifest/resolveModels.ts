import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { withFieldEntries } from '../resources/definition/fieldEntries';
import { checkDataSchema } from './checkSchema';
import { blobFieldsOf, modelSchemas, propertiesOf, requiredOf } from './dataSchemas';
import type { ModelEntry } from './generated';
import { isObject, mapValues, valueAt, type JsonObject } from './json';
import { within, type Place, type Report } from './Report';
import { declaredKeys, type PluginInput, type Resolution } from './Resolution';
import type { ResolvedModel } from './ResolvedModel';
import { resolveRules } from './resolveRules';
import { resolveSourceTable, withinAbilities } from './resolveSources';

/** A schema with the place to name if it does not compile. */
/** One that `isDerived` is made by us from others, and so is valid if they are. */
export type PlacedSchemas = Record<string, { schema: JsonObject; place: Place; isDerived?: boolean }>;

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
  if (model.records !== undefined && model.scope !== 'shared')
    report.add(
      within(place, 'records'),
      'only applies to the scope "shared". Remove it or change the scope.',
    );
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

/** A dotted path is checked as far as its first field. */
export function checkField(report: Report, place: Place, path: string | undefined, fields: string[]): void {
  if (path !== undefined && !fields.includes(path.split('.')[0] ?? ''))
    report.unknown(place, path, 'field', fields);
}

function checkFields({ report }: Resolution, place: Place, model: ResolvedModel): void {
  const { members, parent, fields } = model;
  // Scopes read these two from the top of a record only.
  if (members !== undefined && !fields.includes(members))
    report.unknown(within(place, 'members'), members, 'field', fields);
  if (parent && !fields.includes(parent.field))
    report.unknown(within(place, 'parent', 'field'), parent.field, 'field', fields);
  model.unique?.forEach((names, set) =>
    names.forEach((path, index) => checkField(report, within(place, 'unique', set, index), path, fields)),
  );
  for (const key of ['indexes', 'search'] as const)
    model[key]?.forEach((entry, index) => {
      if (typeof entry === 'string') return checkField(report, within(place, key, index), entry, fields);
      entry.forEach((path, at) => {
        const field = at === entry.length - 1 ? path.replace(/^-/, '') : path;
        if (field !== '$created' || at < entry.length - 1)
          checkField(report, within(place, key, index, at), field, fields);
      });
    });
}

/** The schemas that a "$ref" can name, as they are written. */
function referableSchemas({
  manifest: { api, models = {} },
  source: { documents },
}: PluginInput): JsonObject {
  const shared = api?.endpoints && valueAt(documents, [api.endpoints, 'value', 'schemas']);
  return {
    ...(isObject(shared) && shared),
    ...mapValues(models, ({ schema }) => (typeof schema === 'string' ? documents[schema]?.value : schema)),
  };
}

function schemaHash(schema: JsonObject, referable: JsonObject): string {
  const texts = new Set([JSON.stringify(schema)]);
  // A set's loop also visits what is added on the way.
  for (const text of texts) {
    for (const [, name = ''] of text.matchAll(/"\$ref":"([^"#]+)/g))
      texts.add(JSON.stringify(valueAt(referable, [name.replace(/\.(draft|patch)$/, '')]) ?? null));
  }
  return bytesToHex(sha256(utf8ToBytes([...texts].join())).subarray(0, 6));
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
  const referable = referableSchemas(plugin);
  for (const [name, { schema: written, rules, ...entry }] of Object.entries(plugin.manifest.models ?? {})) {
    const place = plugin.inManifest('models', name);
    if (name === 'blobs' || name === 'unrestricted')
      report.add(place, `has the name of the store's own "${name}". Choose another.`);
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
    const checked = checkDataSchema(document.value, schemaPlace, report);
    if (report.has(schemaPlace)) continue;
    const { schema: whole, neededFields } = withFieldEntries(resolution, plugin, name, checked);
    // A source's ids are text, and as long as its keys make them.
    const ownId = entry.source && { properties: { ...propertiesOf(whole), id: { type: 'string' } } };
    const shapes = modelSchemas(name, { ...whole, ...ownId });
    const record = shapes[name] as JsonObject;
    // A default does not make a guarded field a part of every reply.
    record.required = requiredOf(record).filter((field) => !Object.hasOwn(rules?.fields ?? {}, field));
    Object.assign(
      schemas,
      mapValues(shapes, (schema, key) => ({ schema, place: schemaPlace, isDerived: key !== name })),
    );
    const fields = Object.keys(propertiesOf(record));
    const origin = resolveSourceTable(resolution, plugin, name, entry, record);
    const { table: _table, key: _key, columns: _columns, readOnly: _readOnly, ...kept } = entry;
    models[name] = {
      ...kept,
      origin,
      formatVersion: entry.formatVersion ?? 1,
      migrations,
      records: report.file(within(place, 'records'), entry.records),
      hooks: report.file(within(place, 'hooks'), entry.hooks),
      rules: withinAbilities(
        rules && resolveRules(resolution, plugin, within(place, 'rules'), rules, fields),
        origin?.can,
      ),
      hasNumericId: propertiesOf(record).id?.type === 'integer' || undefined,
      neededFields,
      fields,
      blobFields: blobFieldsOf(document.value, referable),
      schemaHash: schemaHash(document.value, referable),
    };
    checkFields(resolution, place, models[name]);
  }
  return { models, schemas };
}
