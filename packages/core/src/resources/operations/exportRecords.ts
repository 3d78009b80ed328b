import { inZone } from '../../api/instants';
import { pacer } from '../../api/pacer';
import type { FileData } from '../../api/Store';
import type { TableCell } from '../../api/TableCell';
import { writeCsvAsync } from '../../formats/writeCsv';
import { writeWorkbook } from '../../formats/writeWorkbook';
import type { ResourceField } from '../definition/ResolvedResource';
import { resourceFor } from '../definition/resourceFor';
import type { FileValue } from '../fields/file/type';
import { eachId, linkNamesOf, type LinkNames } from './LinkNames';
import { listRecords } from './listRecords';
import type { ResourceCall } from './ResourceCall';
import { codecOf, exportedFields, headerOf, ID_HEADER } from './tableFields';

type ToCell = (value: never) => TableCell | Promise<TableCell>;

async function cellWriter(
  { store, timeZone }: ResourceCall,
  field: ResourceField,
  links?: LinkNames,
): Promise<ToCell> {
  const { toText } = (await field.loadModule?.()) ?? {};
  if (toText) return toText;
  if (links) return (value) => eachId(value, (id) => links.nameOf(id)) as TableCell;
  if (field.type === 'file') {
    const nameOf = async (file: FileValue): Promise<string> =>
      (typeof file === 'string' ? await store.blobs.info(file) : file).name;
    return (value: FileValue | FileValue[]) => Promise.all([value].flat().filter(Boolean).map(nameOf));
  }
  const { toCell } = codecOf(field);
  const reader = { inZone: (instant: string) => inZone(instant, timeZone) };
  return (value) => (toCell ? toCell(value, field, reader) : value);
}

async function tableOf(call: ResourceCall): Promise<[headers: string[], rows: TableCell[][]]> {
  const { resource, user } = call;
  const fields = exportedFields(resourceFor(resource, user.role));
  const { items } = await listRecords(call);
  const links = await linkNamesOf(call, fields);
  const rows = items.map((): TableCell[] => []);
  const pause = pacer();
  for (const field of fields) {
    const toCell = await cellWriter(call, field, links.get(field.name));
    for (const [index, record] of items.entries()) {
      const value = record[field.name] ?? undefined;
      const cell = value === undefined ? value : toCell(value as never);
      rows[index]?.push(cell instanceof Promise ? await cell : cell);
      if (index % 100 === 0) await pause();
    }
  }
  const headers = fields.map((field) => headerOf(field, resource));
  if (resource.source?.can.get === false) return [headers, rows];
  items.forEach(({ id }, index) => rows[index]?.push(String(id)));
  return [[...headers, ID_HEADER], rows];
}

const nameOf = ({ resource: { key, model } }: ResourceCall): string => (key === 'main' ? model : key);

export const exportCsv = async (call: ResourceCall): Promise<FileData> =>
  writeCsvAsync(`${nameOf(call)}.csv`, ...(await tableOf(call)));

export const exportWorkbook = async (call: ResourceCall): Promise<FileData> =>
  writeWorkbook(`${nameOf(call)}.xlsx`, ...(await tableOf(call)));
