import type { JsonObject } from '../../manifest/json';
import type { ResolvedResource, ResourceField } from '../../manifest/resources/ResolvedResource';
import type { FileData } from '../store/Store';
import { writeCsv, type CsvCell } from '../writeCsv';
import { linkNamesOf } from './LinkNames';
import type { ResourceCall } from './ResourceCall';

/** The fields that a cell can hold. */
export const tableFields = ({ fields }: ResolvedResource): ResourceField[] =>
  fields.filter(({ type }) => type && type !== 'image');

/** A title may be a translation key, such as "fields.amount", or may repeat. Then the field's name is the header. */
export function headerOf({ name, title }: ResourceField, { fields }: ResolvedResource): string {
  return /^\w+(\.\w+)+$/.test(title) || fields.some((other) => other.name !== name && other.title === title)
    ? name
    : title;
}

export async function exportRecords(call: ResourceCall, records: JsonObject[]): Promise<FileData> {
  const { resource } = call;
  const fields = tableFields(resource);
  const links = await linkNamesOf(call, fields);
  const cellOf = (record: JsonObject, { name }: ResourceField): CsvCell => {
    const value = record[name] as CsvCell;
    return typeof value === 'string' ? (links.get(name)?.nameOf(value) ?? value) : value;
  };
  return writeCsv(
    `${resource.key === 'main' ? resource.model : resource.key}.csv`,
    fields.map((field) => headerOf(field, resource)),
    records.map((record) => fields.map((field) => cellOf(record, field))),
  );
}
