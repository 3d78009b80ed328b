import { hasWord } from '@dashloom/core/internal/tables';
import type { Layout } from './chooseLayout';
import type { Field, FieldType } from './inferFields';
import { camelCase, singular } from './names';

const namesUngrouped = hasWord('id no nr number num year yıl yılı jahr année año سنة رقم');

const namesOf = (fields: Field[]): string[] => fields.map(({ name }) => name);

export const modelName = (id: string): string => camelCase(singular(id));
export const recordsPath = (id: string): string => `data/${modelName(id)}.json`;

function fieldSchema({ type, title, distinct, column }: Field): object {
  const byType: Partial<Record<FieldType, object>> = {
    number: { type: 'number' },
    money: { type: 'number' },
    boolean: { type: 'boolean' },
    date: { format: column.kind === 'instant' ? 'date-time' : 'date' },
    choice: { enum: distinct },
    tags: { type: 'array', items: { type: 'string' } },
    email: { format: 'email' },
    url: { format: 'uri' },
  };
  return { title, type: 'string', ...byType[type] };
}

/** What the schema cannot say. */
function fieldSettings({ type, column, distinct }: Field): object | undefined {
  if (type === 'money') return { type, currency: column.currency };
  if (type === 'longText') return { type };
  if (type !== 'number') return undefined;
  const areYears = distinct.every((value) => /^(19|20)\d\d$/.test(String(value)));
  return areYears || namesUngrouped(column.header) ? { type, grouping: false } : undefined;
}

function byName<Value>(fields: Field[], valueOf: (field: Field) => Value | undefined): Record<string, Value> {
  const result: Record<string, Value> = {};
  for (const field of fields) {
    const value = valueOf(field);
    if (value !== undefined) result[field.name] = value;
  }
  return result;
}

/** The manifest, the model and the records, by path. */
export function pluginFiles(
  { id, title }: { id: string; title: string },
  fields: Field[],
  { titleField, columns, filters, search }: Layout,
): Record<string, unknown> {
  const model = modelName(id);
  const schemaPath = `models/${model}.json`;
  const rowCount = fields[0]?.values.length ?? 0;
  return {
    'plugin.json': {
      apiVersion: 1,
      id,
      models: {
        [model]: {
          schema: `./${schemaPath}`,
          scope: 'shared',
          search: namesOf(search),
          indexes: namesOf(filters.filter(({ type }) => type !== 'tags')),
          records: `./${recordsPath(id)}`,
        },
      },
      resources: {
        main: {
          model,
          title,
          recordTitle: singular(title),
          icon: 'table',
          ...(titleField && { titleField: titleField.name }),
          fields: byName(fields, fieldSettings),
          columns: namesOf(columns),
          filters: namesOf(filters),
          sort: '$created',
          widgets: { count: { kind: 'count', area: 'analytics' } },
        },
      },
    },
    [schemaPath]: {
      type: 'object',
      // So that a field renamed without its migration is reported, and does not just show as empty.
      additionalProperties: false,
      required: titleField?.filled === rowCount ? [titleField.name] : [],
      properties: byName(fields, fieldSchema),
    },
    [recordsPath(id)]: {
      apiVersion: 1,
      formatVersion: 1,
      records: Array.from({ length: rowCount }, (_, row) => byName(fields, ({ values }) => values[row])),
    },
  };
}
