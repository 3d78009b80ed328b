import Papa from 'papaparse';
import { joinBytes } from '../api/joinBytes';
import { pacer } from '../api/pacer';
import type { FileData } from '../api/Store';
import type { TableCell } from '../api/TableCell';

/** A spreadsheet would reckon with such a text, or an import would take its apostrophe for ours. A long number is text too. */
const NEEDS_APOSTROPHE = /^(?!-\d[\d.]{15,}$)('*[-=+@]|'+0\d+$)/;

/** A cell as one plain value, in a form that `readSheet` reads back. */
export function plainCell(cell: TableCell): string | number | boolean {
  if (Array.isArray(cell)) return cell.map((item) => item.replace(/[\\,;|]/g, '\\$&')).join(', ');
  const value = cell && typeof cell === 'object' ? cell.date : (cell ?? '');
  return typeof value === 'string' ? value.trim() : value;
}

const ROWS_AT_A_TIME = 100;

const linesOf = (rows: TableCell[][], quotes: Papa.UnparseConfig['quotes']): Uint8Array =>
  new TextEncoder().encode(
    `${Papa.unparse(
      rows.map((row) => row.map(plainCell)),
      { quotes, escapeFormulae: NEEDS_APOSTROPHE },
    )}\r\n`,
  );

function* piecesOf(headers: string[], rows: TableCell[][]): Generator<Uint8Array> {
  yield new TextEncoder().encode('\ufeff');
  yield linesOf([headers], true);
  // Where Excel parts cells by semicolons, it must not part one of ours.
  for (let first = 0; first < rows.length; first += ROWS_AT_A_TIME)
    yield linesOf(rows.slice(first, first + ROWS_AT_A_TIME), (cell) => /[;\t]/.test(String(cell)));
}

const fileOf = (name: string, pieces: Uint8Array[]): FileData => ({
  name,
  type: 'text/csv; charset=utf-8',
  bytes: joinBytes(pieces),
});

/** A CSV file that Excel opens rightly and that `readSheet` reads back. */
export function writeCsv(name: string, headers: string[], rows: TableCell[][]): FileData {
  return fileOf(name, [...piecesOf(headers, rows)]);
}

/** The same file, for a table that may be long: other calls are answered while it is written. */
export async function writeCsvAsync(name: string, headers: string[], rows: TableCell[][]): Promise<FileData> {
  const pause = pacer();
  const pieces: Uint8Array[] = [];
  for (const piece of piecesOf(headers, rows)) {
    pieces.push(piece);
    await pause();
  }
  return fileOf(name, pieces);
}
