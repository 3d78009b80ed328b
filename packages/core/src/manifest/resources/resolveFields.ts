import { propertiesOf, requiredOf } from '../dataSchemas';
import type { ResourceEntry, ResourceFieldEntry } from '../generated';
import { valueAt, type JsonObject } from '../json';
import { within, type Place, type Report } from '../Report';
import { declaredKeys, type PluginInput } from '../Resolution';
import { impliedType, shapeOf, typeRules, type FieldShape } from './fieldShape';
import { inWords } from './names';
import type { FieldType, ResourceField } from './ResolvedResource';

export interface ResourceInput {
  report: Report;
  plugin: PluginInput;
  entry: ResourceEntry;
  place: Place;
  /** The model's schema for a new record. */
  draft: JsonObject;
}

const typesWithKey: Partial<Record<keyof ResourceFieldEntry, FieldType[]>> = {
  currency: ['money'],
  grouping: ['number'],
  resource: ['reference'],
  options: ['choice', 'tags'],
};

function checkType({ report }: ResourceInput, place: Place, type: FieldType, shape: FieldShape): void {
  if (typeRules[type].fits(shape)) return;
  const implied = impliedType(shape);
  report.add(
    within(place, 'type'),
    `"${type}" does not fit the field's schema. Give the schema ${typeRules[type].needs}${implied ? `, or use the type "${implied}"` : ''}.`,
  );
}

function checkKeys(
  { report, plugin }: ResourceInput,
  place: Place,
  type: FieldType | undefined,
  written: ResourceFieldEntry,
): void {
  for (const [key, types] of Object.entries(typesWithKey)) {
    const isGiven = key in written;
    const applies = types.some((other) => other === type);
    if (report.has(within(place, key)) || report.has(within(place, 'type'))) continue;
    if (isGiven && !applies)
      report.add(within(place, key), `only applies to the type "${types[0]}". Remove it or set "type".`);
    if (!isGiven && applies && (key === 'currency' || key === 'resource'))
      report.add(within(place, key), `is missing. The type "${type}" needs it.`);
  }
  const resources = declaredKeys(plugin, 'resources');
  if (written.resource !== undefined && !resources.includes(written.resource))
    report.unknown(within(place, 'resource'), written.resource, 'resource', resources);
}

function resolveOptions(
  { report }: ResourceInput,
  place: Place,
  shape: FieldShape,
  titles: Record<string, string> = {},
): ResourceField['options'] {
  const values = (shape.items ?? shape).values;
  const known = values?.map(String) ?? [];
  for (const value of Object.keys(titles).filter((other) => !known.includes(other)))
    report.unknown(within(place, 'options', value), value, "value of the schema's enum", known);
  return values?.map((value) => ({ value, title: valueAt(titles, [value]) as string | undefined }));
}

/** A key that is taken away would get its default back, so a field with one needs an empty value of its own. */
function emptiedValue(type: FieldType | undefined, shape: FieldShape): ResourceField['emptied'] {
  if (shape.isNullable) return null;
  if (shape.schema.default === undefined) return undefined;
  if (type === 'tags') return [];
  return typeRules.text.fits(shape) && !shape.schema.format && !shape.values ? '' : undefined;
}

/** The field that holds a parent's id refers to the parent's resource, unless it says otherwise. */
function parentReference({ plugin: { manifest }, entry }: ResourceInput, name: string): ResourceFieldEntry {
  const parent = manifest.models?.[entry.model]?.parent;
  const [resource] =
    Object.entries(manifest.resources ?? {}).find(([, { model }]) => model === parent?.model) ?? [];
  return resource && parent?.field === name ? { type: 'reference', resource } : {};
}

function resolveField(input: ResourceInput, name: string): ResourceField[] {
  const { report, entry, draft, plugin } = input;
  const place = within(input.place, 'fields', name);
  const own = valueAt(entry.fields, [name]) as ResourceFieldEntry | undefined;
  const written = { ...(!own?.type && parentReference(input, name)), ...own };
  const shape = shapeOf(propertiesOf(draft)[name], draft);
  const type = written.type ?? impliedType(shape);
  const isNeeded = requiredOf(draft).includes(name);
  const readOnly = shape.schema.readOnly === true;
  const isMembers = plugin.manifest.models?.[entry.model]?.members === name;
  const { hidden = isMembers && !own, options, ...refinements } = written;
  if (written.type) checkType(input, place, written.type, shape);
  checkKeys(input, place, type, written);

  const hasInput = !hidden && !readOnly && !!(type ?? written.input);
  if (isNeeded && !hasInput && !isMembers && !entry.screens?.create && !report.has(place))
    report.add(
      place,
      'is required by the model, but the form has no control for it. Give it a "default" in the schema, or show it with a "type" or an "input".',
    );
  if (hidden || !(type ?? written.input ?? written.display)) return [];
  // The store and the forms both read a dot as a path.
  if (!/^[\p{L}\p{N}_-]+$/u.test(name)) {
    report.add(
      place,
      'has a name that holds more than letters, digits, "-" and "_". Rename the field, and put its wording in "title".',
    );
    return [];
  }

  const emptied = emptiedValue(type, shape);
  const { title, format, default: initial } = shape.schema;
  return [
    {
      ...refinements,
      name,
      type,
      title: written.title ?? (typeof title === 'string' ? title : inWords(name)),
      options: resolveOptions(input, place, shape, options),
      required: (isNeeded || initial !== undefined) && emptied === undefined,
      readOnly,
      hasTime: format === 'date-time',
      default: initial,
      emptied,
      input: report.file(within(place, 'input'), written.input),
      display: report.file(within(place, 'display'), written.display),
    },
  ];
}

/** The fields that the screens show, in the schema's order. */
export function resolveFields(input: ResourceInput): ResourceField[] {
  const { report, entry, place, draft } = input;
  const names = Object.keys(propertiesOf(draft)).filter((name) => name !== 'id' && name !== 'version');
  for (const name of Object.keys(entry.fields ?? {}).filter((other) => !names.includes(other)))
    report.unknown(within(place, 'fields', name), name, 'field', names);
  return names.flatMap((name) => resolveField(input, name));
}
