import type { ImportFile, ReadContext, Reading } from '../Importer';
import { readText } from '../readText';
import type { CalendarComponent } from './CalendarComponent';

/** Some programs fold lines by bytes, in the middle of a letter. Such a fold is moved to before that letter. */
function withWholeLetters(bytes: ImportFile['bytes']): ImportFile['bytes'] {
  const mended = bytes.slice();
  const isTail = (byte = 0): boolean => (byte & 0xc0) === 0x80;
  for (let end = bytes.indexOf(10); end >= 0; end = bytes.indexOf(10, end + 1)) {
    if (bytes[end + 1] !== 32 || !isTail(bytes[end + 2])) continue;
    const fold = bytes[end - 1] === 13 ? end - 1 : end;
    let lead = fold - 1;
    while (lead > fold - 3 && isTail(bytes[lead])) lead -= 1;
    if (Number(bytes[lead]) >= 0xc2)
      mended.set([...bytes.subarray(fold, end + 2), ...bytes.subarray(lead, fold)], lead);
  }
  return mended;
}

/** Reads an iCalendar file, and makes a record of each component of one kind. The others are listed as skipped. */
export async function readICalendar<Item>(
  file: ImportFile,
  context: Pick<ReadContext, 'answers' | 'timeZone'>,
  kind: 'VEVENT' | 'VTODO',
  readOne: (component: CalendarComponent) => Item,
): Promise<Reading<Item>> {
  const { parseCalendar } = await import('./parseCalendar');
  return parseCalendar(
    readText({ ...file, bytes: withWholeLetters(file.bytes) }, context),
    context.timeZone,
    kind,
    readOne,
  );
}
