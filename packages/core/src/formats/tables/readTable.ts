import { startOf } from '../../api/foldText';
import { detectDelimiter } from './detectDelimiter';
import { findFooter, isSubtotal } from './findFooter';
import { findHeader, holdsUnits, looksLikeData } from './findHeader';
import { isPlaceholder } from './placeholders';
import { filledCells, isBlank, NO_DELIMITER, splitRows, type Row } from './splitRows';
import { TableError, type TableOptions } from './TableError';
import { textOf } from './textOf';
import type { Worksheet } from './workbook/Worksheet';

export type SkipReason =
  | 'blank'
  | 'aboveHeader'
  | 'units'
  | 'repeatedHeader'
  | 'comment'
  | 'total'
  | 'footer';

export interface Table {
  /** It is as we exported it. */
  isOwn: boolean;
  /** Absent in a workbook, and where the file has one column. */
  delimiter?: string;
  /** 0 where the file has no header. */
  headerLine: number;
  /** One for each column. They may be empty, or repeat. */
  headers: string[];
  /** In the file's order, each with one trimmed cell for each column. */
  rows: Row[];
  /** By column, the texts that a workbook holds as numbers. */
  numbers: Worksheet['numbers'];
  skipped: { line: number; reason: SkipReason; text: string }[];
  /** The positions, from 1, of columns that were left out for having neither header nor values. */
  blankColumns: number[];
  /** Rows with fewer cells than the header, and rows with values beyond it. Their cells may be out of place. */
  shortLines: number[];
  longLines: number[];
}

function readRows(decoded: string, named: string | undefined): { rows: Row[]; delimiter: string } {
  // Old programs end a file with Ctrl+Z, and joined files have a BOM in the middle.
  const lines = decoded
    .replace(/\r*\n|\r/g, '\n')
    .replaceAll('\ufeff', '')
    .replaceAll('\u001a', '');
  const [hint = '', hinted] = /^"?sep=(.)"?[,;\t ]*$/im.exec(lines.split('\n', 1)[0] ?? '') ?? [];
  const text = lines.slice(hint.length);
  if (/^\s*(<[?!a-z][^\n]*>|\{\s*"|\[\s*[{[])/i.test(text) && /[>}\]]$/.test(text.trimEnd()))
    throw new TableError(
      { code: 'notTable' },
      'It holds JSON, HTML or XML, not CSV. Export the table as CSV.',
    );
  if (/^[\s,;"]*$/.test(text)) throw new TableError({ code: 'empty' }, 'It is empty.');
  const delimiter = named ?? hinted ?? detectDelimiter(text);
  const { rows, badQuote } = splitRows(text, delimiter);
  if (badQuote) {
    const fault = badQuote.isUnclosed ? 'is never closed' : 'is not closed at the end of its cell';
    throw new TableError(
      { code: 'quote', values: { line: badQuote.line } },
      `A quote that opens in the row on line ${badQuote.line} ${fault}. Close it, and write any quote inside a quoted cell twice ("").`,
    );
  }
  return { rows: rows.slice(hint ? 1 : 0, rows.findLastIndex((row) => !isBlank(row)) + 1), delimiter };
}

/** Whether a text is a header that the caller expects. */
type KnowsHeader = (text: string) => boolean;

const ROWS_SEARCHED = 50;

function knownHeader(filled: Row[], knows: KnowsHeader): Row | undefined {
  const counts = filled.slice(0, ROWS_SEARCHED).map(({ cells }) => new Set(cells.filter(knows)).size);
  const most = Math.max(...counts);
  return most > 1 ? filled[counts.indexOf(most)] : undefined;
}

function chooseHeader(filled: Row[], headerRow: number | undefined, knows?: KnowsHeader): Row {
  if (headerRow === 0) return { line: 0, cells: [] };
  if (headerRow !== undefined) {
    const named = filled.find(({ line }) => line === headerRow);
    if (named) return named;
    throw new TableError(
      { code: 'noHeaderThere', values: { line: headerRow } },
      `No row starts on line ${headerRow}, so the header is not there.`,
      {
        option: 'headerRow',
      },
    );
  }
  const known = knows && knownHeader(filled, knows);
  if (known) return known;
  const index = findHeader(filled);
  const header = filled[index] as Row;
  if (!looksLikeData(header, filled.slice(index + 1))) return header;
  throw new TableError(
    { code: 'headerRow', values: { line: header.line, text: excerptOf(header) } },
    `Line ${header.line} (${excerptOf(header)}) looks like a record, not like a header.`,
    {
      option: 'headerRow',
      choices: [
        { value: '0', meaning: 'the file has no header' },
        { value: String(header.line), meaning: 'that line is the header' },
      ],
    },
  );
}

const excerptOf = (row: Row): string => startOf(filledCells(row).join(', ').replace(/\s+/g, ' '), 80);

function skipReasons(all: Row[], header: Row): Map<Row, SkipReason> {
  const width = header.line === 0 ? (all[0]?.cells.length ?? 0) : filledCells(header).length;
  function reasonFor(row: Row): SkipReason | undefined {
    const { line, cells } = row;
    if (isBlank(row)) return 'blank';
    if (line < header.line) return 'aboveHeader';
    if (cells[0] === '```' && cells.length === 1) return 'footer';
    if (width < 2) return undefined;
    if (header.line > 0 && header.cells.every((cell, column) => cell === (cells[column] ?? '')))
      return 'repeatedHeader';
    if (cells.length === 1 && cells[0]?.startsWith('# ')) return 'comment';
    return isSubtotal(row) ? 'total' : undefined;
  }
  const reasons = new Map<Row, SkipReason>();
  const body: Row[] = [];
  for (const row of all.filter((other) => other !== header)) {
    const reason = reasonFor(row);
    if (reason) reasons.set(row, reason);
    else body.push(row);
  }
  if (header.line > 0 && holdsUnits(body)) reasons.set(body.shift() as Row, 'units');
  const blankLines = new Set(all.filter(isBlank).map(({ line }) => line));
  return new Map([...reasons, ...findFooter(body, width, blankLines)]);
}

function headerText(name = '', unit = ''): string {
  const text = unit && !isPlaceholder(unit) ? `${name} (${unit.replace(/^[([]|[)\]]$/g, '')})` : name;
  return text.normalize().replace(/\s+/g, ' ').trim();
}

/**
 * An export has a BOM and quotes around every header, which no spreadsheet program saves back. Its every row is a
 * record, even one called "Total".
 */
function isOwnExport(bytes: Uint8Array, text: string, knows: KnowsHeader): boolean {
  const [header = ''] = /^"[^\n]*"(?=\r\n)/.exec(text) ?? [];
  const names = header.slice(1, -1).split('","');
  return bytes[0] === 0xef && !/^"[^"]*"[^,]/.test(header) && names.filter(knows).length >= names.length / 2;
}

type Grid = Pick<Table, 'rows' | 'numbers' | 'isOwn' | 'delimiter'>;

function gridOf(source: Uint8Array | Worksheet, options: TableOptions, knows?: KnowsHeader): Grid {
  if ('rows' in source) {
    if (!source.unreckoned) return source;
    throw new TableError(
      { code: 'unreckoned', values: { cell: source.unreckoned } },
      `The formula in ${source.unreckoned} has no saved value. Open the workbook in a spreadsheet program, and save it again.`,
    );
  }
  const text = textOf(source, options.encoding);
  const isOwn = !!knows && isOwnExport(source, text, knows);
  const { rows, delimiter } = readRows(text, options.delimiter ?? (isOwn ? ',' : undefined));
  return { rows, isOwn, numbers: [], delimiter: delimiter === NO_DELIMITER ? undefined : delimiter };
}

/** Reads CSV or a sheet as people save them. Throws a TableError where it cannot, or would have to guess. */
export function readTable(
  source: Uint8Array | Worksheet,
  options: TableOptions = {},
  knows?: KnowsHeader,
): Table {
  const { rows: all, numbers, isOwn, delimiter } = gridOf(source, options, knows);
  if (all.length === 0) throw new TableError({ code: 'empty' }, 'It is empty.');
  const header = chooseHeader(
    all.filter((row) => !isBlank(row)),
    options.headerRow ?? (isOwn ? 1 : undefined),
    knows,
  );
  const reasons = isOwn
    ? new Map<Row, SkipReason>(all.filter(isBlank).map((row) => [row, 'blank']))
    : skipReasons(all, header);
  const body = all.filter((row) => row !== header && !reasons.has(row));
  if (body.length === 0)
    throw new TableError(
      { code: 'empty' },
      `It has a header on line ${header.line}, but no rows beneath it.`,
    );

  const isUsed: boolean[] = [];
  for (const { cells } of [header, ...body])
    cells.forEach((cell, column) => (isUsed[column] ||= cell !== ''));
  const positions = [...isUsed.keys()].slice(0, isUsed.lastIndexOf(true) + 1);
  const kept = positions.filter((column) => isUsed[column]);
  const cellsOf = ({ cells }: Row): string[] => kept.map((column) => cells[column] ?? '');
  const linesWhere = (holds: (cells: string[]) => boolean): number[] =>
    header.line === 0 ? [] : body.filter(({ cells }) => holds(cells)).map(({ line }) => line);
  const units = all.find((row) => reasons.get(row) === 'units');
  const namedWidth = header.cells.findLastIndex(Boolean) + 1;
  return {
    isOwn,
    delimiter,
    numbers: kept.map((column) => numbers[column]),
    headerLine: header.line,
    headers: kept.map((column) => headerText(header.cells[column], units?.cells[column])),
    rows: body.map((row) => ({ line: row.line, cells: cellsOf(row) })),
    skipped: [...reasons]
      .map(([row, reason]) => ({ line: row.line, reason, text: excerptOf(row) }))
      .toSorted((a, b) => a.line - b.line),
    blankColumns: positions.filter((column) => !isUsed[column]).map((column) => column + 1),
    shortLines: linesWhere((cells) => cells.length < namedWidth),
    longLines: linesWhere((cells) => cells.findLastIndex(Boolean) >= header.cells.length),
  };
}
