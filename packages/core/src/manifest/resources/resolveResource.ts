import { propertiesOf } from '../dataSchemas';
import type { ResourceWidgetEntry } from '../generated';
import { mapValues } from '../json';
import { within, type Place } from '../Report';
import { entryPermission, type Resolution } from '../Resolution';
import { shapeOf } from './fieldShape';
import { inWords } from './names';
import type { FieldType, ResolvedResource, ResourceField, ResourceWidget } from './ResolvedResource';
import { resolveFields, type ResourceInput } from './resolveFields';

const DEFAULT_COLUMNS = 6;
const DEFAULT_FILTERS = 3;

const nameTypes: FieldType[] = ['text', 'email', 'url', 'longText', 'choice', 'number', 'money', 'date'];
const shortTypes = nameTypes.filter((type) => type !== 'longText');

/** The types of field that each use takes. */
const typesFor = {
  'name a record': nameTypes,
  'be sorted by': [...nameTypes, 'boolean'],
  'be filtered by': [...shortTypes, 'boolean', 'tags', 'reference', 'account'],
  'be grouped by': [...shortTypes, 'boolean', 'reference', 'account'],
  'be added up': ['number', 'money'],
} satisfies Record<string, FieldType[]>;

/** Whether a name is that of a field which can be used so. Reports it if not. */
type FieldCheck = (place: Place, name: string, use?: keyof typeof typesFor) => boolean;

function createFieldCheck(
  { report, draft, place: root }: ResourceInput,
  fields: ResourceField[],
): FieldCheck {
  return (place, name, use) => {
    const fitting = fields
      .filter(({ type }) => !use || typesFor[use].some((other) => other === type))
      .map((field) => field.name);
    if (fitting.includes(name)) return true;
    const isShown = fields.some((field) => field.name === name);
    if (!Object.hasOwn(propertiesOf(draft), name)) report.unknown(place, name, 'field', fitting);
    else if (!report.has(within(root, 'fields', name, ...(isShown ? ['type'] : [])))) {
      const fault = isShown ? `cannot ${use}` : 'is not on the screens';
      const mend = fitting.length > 0 ? `Choose from: ${fitting.join(', ')}.` : 'No field can. Remove it.';
      report.add(place, `"${name}" ${fault}. ${mend}`);
    }
    return false;
  };
}

function resolveWidget(
  { report }: ResourceInput,
  check: FieldCheck,
  place: Place,
  { kind, field, sum, title }: ResourceWidgetEntry,
): ResourceWidget {
  const fieldPlace = within(place, 'field');
  if (field === undefined) {
    if (kind !== 'count' && !report.has(fieldPlace))
      report.add(fieldPlace, `is missing. The kind "${kind}" needs it.`);
  } else if (kind === 'count') report.add(fieldPlace, 'does not apply to a count. Remove it.');
  else check(fieldPlace, field, kind === 'sum' ? 'be added up' : 'be grouped by');

  if (sum !== undefined && kind === 'chart') check(within(place, 'sum'), sum, 'be added up');
  else if (sum !== undefined) report.add(within(place, 'sum'), 'only applies to a chart. Remove it.');
  return { kind, field, sum, title };
}

function defaultTitleField(fields: ResourceField[]): string {
  const candidates = nameTypes.flatMap((type) => fields.filter((field) => field.type === type));
  return (candidates.find(({ name }) => /^(name|title)$/i.test(name)) ?? candidates[0])?.name ?? 'id';
}

export function resolveResource(resolution: Resolution, input: ResourceInput, key: string): ResolvedResource {
  const { report, plugin, entry, place, draft } = input;
  const { model, auth, writeAuth, sort } = entry;
  if (!shapeOf(propertiesOf(draft).id, draft).types.includes('string'))
    report.add(
      within(place, 'model'),
      `"${model}" has an "id" that is not text, and new records get a text one. Rename that field.`,
    );

  const fields = resolveFields(input);
  const check = createFieldCheck(input, fields);
  const namesOf = (isWanted: (field: ResourceField) => boolean): string[] =>
    fields.filter(isWanted).map(({ name }) => name);
  const titleField =
    entry.titleField !== undefined && check(within(place, 'titleField'), entry.titleField, 'name a record')
      ? entry.titleField
      : defaultTitleField(fields);
  const columns =
    entry.columns?.filter((name, index) => check(within(place, 'columns', index), name)) ??
    namesOf(({ name, type }) => name !== titleField && type !== 'longText').slice(0, DEFAULT_COLUMNS - 1);
  const filters =
    entry.filters?.filter((name, index) => check(within(place, 'filters', index), name, 'be filtered by')) ??
    namesOf(({ type }) => type === 'choice').slice(0, DEFAULT_FILTERS);
  const sortKeys = (sort?.split(',') ?? [])
    .map((part) => part.trim())
    .filter(
      (part) => part === '$created' || check(within(place, 'sort'), part.replace(/^-/, ''), 'be sorted by'),
    );

  return {
    key,
    model,
    path: entry.path ?? (key === 'main' ? '' : key),
    title: entry.title ?? inWords(key === 'main' ? plugin.id : key),
    recordTitle: entry.recordTitle ?? (typeof draft.title === 'string' ? draft.title : inWords(model)),
    icon: entry.icon ?? 'table',
    titleField,
    fields,
    // The title is the link to a record, which the keyboard needs.
    columns: columns.includes(titleField) ? columns : [titleField, ...columns],
    filters,
    sort: sortKeys.join() || undefined,
    members: plugin.manifest.models?.[model]?.members,
    widgets: mapValues(entry.widgets ?? {}, (widget, name) =>
      resolveWidget(input, check, within(place, 'widgets', name), widget),
    ),
    permission: entryPermission(resolution, plugin, { auth, place }),
    writePermission: entryPermission(resolution, plugin, { auth, place, writes: { writeAuth } }),
  };
}
