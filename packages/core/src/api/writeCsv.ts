import type { FileData } from './store/Store';

export type CsvCell = string | number | boolean | string[] | null | undefined;

/** A spreadsheet would reckon with such a text, or an import would take its apostrophe for ours. */
const NEEDS_APOSTROPHE = /^('*[-=+@]|'+0\d+$)/;

const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;

function textOf(cell: CsvCell): string {
  const text = Array.isArray(cell)
    ? cell.map((item) => item.replace(/[\\,;|]/g, '\\$&')).join(', ')
    : String(cell ?? '').trim();
  return typeof cell !== 'number' && NEEDS_APOSTROPHE.test(text) ? `'${text}` : text;
}

/** A CSV file that Excel opens rightly and that `readSheet` reads back. A list becomes one cell. */
export function writeCsv(name: string, headers: string[], rows: CsvCell[][]): FileData {
  const lines = [
    headers.map((header) => quoted(textOf(header))),
    ...rows.map((cells) => cells.map(textOf).map((text) => (/[",;\t\r\n]/.test(text) ? quoted(text) : text))),
  ];
  const text = `\ufeff${lines.map((cells) => `${cells.join(',')}\r\n`).join('')}`;
  return { name, type: 'text/csv; charset=utf-8', bytes: new TextEncoder().encode(text) };
}
