import type { CellValue, ColumnDef } from 'hucre/xlsx';
import { pacer } from '../api/pacer';
import type { FileData } from '../api/Store';
import { ApiError } from '../api/ApiError';
import type { TableCell } from '../api/TableCell';
import { plainCell } from './writeCsv';

/** An import knows our own workbooks by it. */
export const WORKBOOK_AUTHOR = 'Dashloom';

const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const LONGEST_CELL = 32_767;
const LONGEST_SHEET_NAME = 31;
const WIDTHS = { least: 10, most: 50, rowsLookedAt: 200 };
/** A table of texts is what Excel itself writes, but the library writes it with no pause. Past so many rows, each cell holds its own. */
const MOST_WITH_SHARED_TEXTS = 5000;
/** Spreadsheets disagree on the days before this one. */
const FIRST_DAY = '1900-03-01';

const dateIn = (cell: TableCell): string =>
  cell && typeof cell === 'object' && 'date' in cell ? cell.date : '';

/** A spreadsheet's dates have no zone, so a time is written as its own clock shows it. */
function valueOf(cell: TableCell): CellValue {
  const [, day = '', time = '00:00'] = /^(\d{4}-\d\d-\d\d)(?:T([\d:.]+)|$)/.exec(dateIn(cell)) ?? [];
  const value = day >= FIRST_DAY ? new Date(`${day}T${time}Z`) : plainCell(cell);
  if (typeof value === 'string' && value.length > LONGEST_CELL)
    throw new ApiError(
      413,
      'cellTooLong',
      `A workbook's cell holds at most ${LONGEST_CELL} characters. Export as CSV.`,
      {
        limit: LONGEST_CELL,
      },
    );
  // The format would read "_x000D_" as a code, and the library leaves it as it is.
  return typeof value === 'string' ? value.replace(/_(?=x[\dA-Fa-f]{4}_)/g, '_x005F_') || null : value;
}

function layoutOf(header: string, cells: TableCell[]): { width: number; numFmt?: string } {
  const lengths = cells.slice(0, WIDTHS.rowsLookedAt).map((cell) => String(plainCell(cell)).length);
  const width = Math.min(WIDTHS.most, Math.max(WIDTHS.least, header.length, ...lengths) + 2);
  const dates = cells.map(dateIn).filter(Boolean);
  if (dates.length > 0)
    return { width, numFmt: dates.some((date) => date.includes('T')) ? 'yyyy-mm-dd hh:mm' : 'yyyy-mm-dd' };
  // In a column of text, a code that is typed over keeps its zeros, and a long number its digits.
  return {
    width,
    numFmt: cells.some((cell) => typeof cell === 'string' && /^0\d|^-?[\d.]{16,}$/.test(cell))
      ? '@'
      : undefined,
  };
}

/** What `writeCsv` would write, as an .xlsx workbook with typed cells. Text is never a formula. */
export async function writeWorkbook(name: string, headers: string[], rows: TableCell[][]): Promise<FileData> {
  const { writeSheet } = await import('./xlsx');
  const pause = pacer();
  const columns: ColumnDef[] = [];
  for (const [index, header] of headers.entries()) {
    const cells = rows.map((row) => row[index]);
    columns.push({ header, ...layoutOf(header, cells) });
    await pause();
  }
  async function* values(): AsyncGenerator<CellValue[]> {
    for (const row of rows) {
      yield headers.map((_header, index) => valueOf(row[index]));
      await pause();
    }
  }
  const sheetName = name.replace(/\.xlsx$|[\\/?*[\]:']/g, '').slice(0, LONGEST_SHEET_NAME) || 'Records';
  const bytes = await writeSheet(
    values(),
    {
      name: sheetName,
      columns,
      freezePane: { rows: 1 },
      inlineStrings: rows.length > MOST_WITH_SHARED_TEXTS,
    },
    WORKBOOK_AUTHOR,
  );
  return { name, type: TYPE, bytes };
}
