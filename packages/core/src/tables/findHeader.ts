import { readDate } from './readDate';
import { readNumber } from './readNumber';
import { filledCells, type Row } from './splitRows';

const ROWS_LOOKED_AT = 50;

/** What a cell holds, if that is something that names no column. Years do name columns. */
function valueKind(cell = ''): 'date' | 'number' | 'email' | undefined {
  if (/^(19|20)\d\d$/.test(cell)) return undefined;
  if (readDate(cell)) return 'date';
  if (readNumber(cell) || /^\d+$/.test(cell)) return 'number';
  return /^[^\s@]+@[^\s@]+\.\w+$/.test(cell) ? 'email' : undefined;
}

const holdsValue = ({ cells }: Row): boolean => cells.some((cell) => valueKind(cell));
const widthOf = (row: Row): number => filledCells(row).length;

/** Whether the row has values, each of the same kind as one below it. */
export function looksLikeData(row: Row, below: Row[]): boolean {
  const next = below.slice(0, 5);
  return (
    holdsValue(row) &&
    row.cells.every((cell, column) => {
      const kind = valueKind(cell);
      return !kind || next.some(({ cells }) => valueKind(cells[column]) === kind);
    })
  );
}

function isNote(row: Row, below: Row[]): boolean {
  const [first = ''] = filledCells(row);
  const width = widthOf(row);
  const widths = below.map(widthOf).toSorted((a, b) => a - b);
  const usualWidth = widths[Math.floor(widths.length * 0.75)] ?? 0;
  // The row that would be the header in this one's place.
  const rival = below.find(
    (other) => widthOf(other) >= Math.max(width, usualWidth * 0.6) && !holdsValue(other),
  );
  const firstFull = below.find((other) => widthOf(other) >= usualWidth);
  const isAboveRival = rival && firstFull && rival.line <= firstFull.line;

  if (width === 1 && usualWidth > 1) return Boolean(isAboveRival) || row.cells[0] !== '';
  if (!rival || rival === below.at(-1)) return false;
  const standsApart = rival.line - row.line > below.indexOf(rival) + 1 && !row.cells.join().includes('\n');
  if (width === 1 && usualWidth === 1)
    return /^#\s/.test(first) || (standsApart && below.indexOf(rival) === 0 && first.includes(' '));
  if (
    holdsValue(row) &&
    !looksLikeData(row, below.slice(0, below.indexOf(rival)).concat(standsApart ? [] : below))
  )
    return standsApart || width < usualWidth;
  if (width >= usualWidth) return /^#\s\S/.test(first) && row.cells.length !== rival.cells.length;
  return Boolean(isAboveRival) && (standsApart || width <= usualWidth / 2 || /^#\s|:/.test(first));
}

/** The index of the header among rows that are not blank: the first that is no title or note. */
export function findHeader(rows: Row[]): number {
  const index = rows
    .slice(0, ROWS_LOOKED_AT)
    .findIndex((row, at) => !isNote(row, rows.slice(at + 1, at + 1 + ROWS_LOOKED_AT * 2)));
  return Math.max(index, 0);
}
