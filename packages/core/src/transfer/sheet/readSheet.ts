import { mapValues } from '../../manifest/json';
import { readDateOrDigits } from '../../tables/readDate';
import { readNumber } from '../../tables/readNumber';
import { readTable, type Table } from '../../tables/readTable';
import type { ImportFile, MatchedColumn, ReadContext, Reading, Remark } from '../Importer';
import { encodingNotes } from '../readText';
import { RecordSkipped } from '../RecordSkipped';
import { matchColumns, recogniser, type SheetField } from './matchColumns';
import { SheetRow, type Sheet } from './SheetRow';
import { TypedCells } from './TypedCells';

type Context = Pick<ReadContext, 'answers' | 'timeZone'>;

/** Rows that might have been records count as skipped. Titles and repeated headers are only mentioned. */
function remarksOn({ skipped }: Table, mightBeRecords: boolean): Remark[] {
  return skipped
    .filter(
      ({ reason }) =>
        reason !== 'blank' && ['total', 'footer', 'comment'].includes(reason) === mightBeRecords,
    )
    .map(({ line, reason, text }) => ({
      at: line,
      code: reason === 'total' ? 'total' : 'notRecord',
      values: { text },
    }));
}

function describeSheet(
  table: Table,
  columns: MatchedColumn[],
  fields: Record<string, SheetField>,
  { answers, timeZone }: Context,
): Sheet {
  const indexes = new Map<string, number[]>();
  for (const [index, { field }] of columns.entries())
    if (field) indexes.set(field, [...(indexes.get(field) ?? []), index]);
  const textsOf = (type: SheetField['type']): Map<number, string[]> =>
    new Map(
      columns.flatMap(({ field = '' }, index) =>
        fields[field]?.type === type
          ? [[index, table.rows.map(({ cells }) => cells[index] ?? '')] as const]
          : [],
      ),
    );
  const decimal = answers.decimal ?? (table.isOwn ? 'point' : undefined);
  return {
    headers: columns.map(({ header, position }) => header || `#${position}`),
    indexes,
    timeZone,
    numbers: new TypedCells(
      { name: 'decimal', ways: ['point', 'comma'], answer: decimal, read: readLooseNumber },
      textsOf('number'),
    ),
    dates: new TypedCells(
      { name: 'dateOrder', ways: ['dmy', 'mdy', 'ymd'], answer: answers.dateOrder, read: readDateOrDigits },
      textsOf('date'),
    ),
    notes: [...encodingNotes(table), ...remarksOn(table, false)],
  };
}

/** In a column that is known to hold numbers, 007 is seven and no code. */
const readLooseNumber: typeof readNumber = (text) => readNumber(text.replace(/^0+(?=\d+$)/, ''));

/**
 * Reads CSV as people save it, matches its columns to `fields`, and makes a record of each row. `readRow` gives nothing
 * for a row that it has joined to an earlier record.
 */
export function readSheet<Field extends string, Item>(
  file: ImportFile,
  context: Context,
  fields: Record<Field, SheetField>,
  readRow: (row: SheetRow<Field>) => Item | undefined,
): Reading<Item> {
  const recognise = recogniser(fields);
  const table = readTable(file.bytes, context.answers, (header) => !!recognise(header));
  const columns = matchColumns(table, fields, context.answers.columns);
  const sheet = describeSheet(table, columns, fields, context);
  const records: Reading<Item>['records'] = [];
  const skipped = remarksOn(table, true);
  const overlong = new Set(table.longLines);

  for (const row of sheet.indexes.size > 0 ? table.rows : []) {
    try {
      if (overlong.has(row.line)) throw new RecordSkipped({ code: 'tooManyCells' });
      const record = readRow(new SheetRow(row, sheet));
      if (record !== undefined) records.push({ at: row.line, record });
    } catch (error) {
      if (!(error instanceof RecordSkipped)) throw error;
      skipped.push({ at: row.line, ...error.wording });
    }
  }
  return {
    records,
    skipped: skipped.toSorted((a, b) => Number(a.at) - Number(b.at)),
    notes: sheet.notes,
    sheet: {
      columns,
      fields: mapValues<SheetField, string>(fields, ({ title }, field) => title ?? `fields.${field}`),
    },
  };
}
