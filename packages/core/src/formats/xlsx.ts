// Loaded lazily.
import { unzipSync } from 'fflate';
import { writeXlsx, writeXlsxStream, type CellValue, type XlsxWriteStreamOptions } from 'hucre/xlsx';
import { joinBytes } from '../api/joinBytes';
import type { FileData } from '../api/Store';
import { zipFiles } from './zipFiles';

async function collect(stream: ReadableStream<Uint8Array>): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  const reader = stream.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) pieces.push(next.value);
  return joinBytes(pieces);
}

/**
 * A workbook of one sheet. Only the library's streaming writer lets the rows come with pauses, and that one names no
 * author. So the package's properties and lists of parts are those of a workbook with one cell.
 */
export async function writeSheet(
  rows: AsyncIterable<CellValue[]>,
  sheet: Pick<XlsxWriteStreamOptions, 'name' | 'columns' | 'freezePane' | 'inlineStrings'>,
  creator: string,
): Promise<FileData['bytes']> {
  const options = { ...sheet, compress: false, maxRowsPerSheet: Infinity };
  const content = unzipSync(await collect(writeXlsxStream(rows, options)), {
    filter: ({ name }) => name.startsWith('xl/'),
  });
  const frame = await writeXlsx({
    properties: { creator },
    // A text makes it list a table of texts.
    sheets: [{ name: sheet.name, rows: [[sheet.inlineStrings ? 0 : creator]] }],
  });
  return zipFiles(
    Object.entries({ ...unzipSync(frame), ...content }).map(([name, bytes]) => ({ name, bytes })),
  );
}
