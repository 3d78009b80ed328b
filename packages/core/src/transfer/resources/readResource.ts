import { foldText } from '../../api/foldText';
import { headerOf, tableFields } from '../../api/resources/exportRecords';
import type { JsonObject } from '../../manifest/json';
import type { ResolvedResource, ResourceField } from '../../manifest/resources/ResolvedResource';
import type { Importer } from '../Importer';
import type { CoreReadContext } from '../readFiles';
import type { SheetField } from '../sheet/matchColumns';
import { readSheet } from '../sheet/readSheet';
import type { SheetRow } from '../sheet/SheetRow';

const cellTypes: Record<string, SheetField['type']> = { number: 'number', money: 'number', date: 'date' };

/** An option by its value or its title. Any other text is left for the store to refuse. */
function optionFor({ options = [] }: ResourceField, text: string): string | number {
  const option =
    options.find(({ value }) => String(value) === text) ??
    options.find(({ value, title }) =>
      [String(value), title ?? ''].some((name) => foldText(name) === foldText(text)),
    );
  return option?.value ?? text;
}

function valueIn(row: SheetRow<string>, field: ResourceField): unknown {
  const { name, type, hasTime } = field;
  if (!row.text(name)) return undefined;
  if (type === 'number' || type === 'money') return row.number(name);
  if (type === 'date') return hasTime ? row.instant(name) : row.date(name);
  if (type === 'boolean') return row.boolean(name);
  if (type === 'tags') return row.list(name).map((item) => optionFor(field, item));
  return optionFor(field, row.text(name));
}

const readResource: Importer<JsonObject> = (file, context) => {
  const resource = (context as CoreReadContext).resources[
    context.props.resource as string
  ] as ResolvedResource;
  const fields = tableFields(resource).filter(({ readOnly }) => !readOnly);
  const columns = fields.map((field): [string, SheetField] => [
    field.name,
    {
      headers: [headerOf(field, resource), field.title],
      type: cellTypes[field.type ?? ''],
      title: field.title,
    },
  ]);
  return readSheet(file, context, Object.fromEntries(columns), (row) => {
    if (!fields.some(({ name }) => row.text(name))) row.skip('nothingMatched');
    // An empty cell empties its field, where a column that is missing leaves the default.
    const values = fields.map(
      (field) =>
        [field.name, valueIn(row, field) ?? (row.has(field.name) ? field.emptied : undefined)] as const,
    );
    return Object.fromEntries(values.filter(([, value]) => value !== undefined));
  });
};

export default readResource;
