export type { ImportHandler } from '../api/ImportHandler';
export { escapeContentValue, joinContentLines } from './contentLine';
export type { CalendarComponent, CalendarTime } from './icalendar/CalendarComponent';
export { readICalendar } from './icalendar/readICalendar';
export { embedFile, readEmbeddedFile } from './embeddedFile';
export {
  FileRefusal,
  type Importer,
  type ImportFile,
  type ReadContext,
  type Reading,
  type Remark,
} from './Importer';
export { readText } from './readText';
export type { SheetField } from './sheet/matchColumns';
export { readSheet } from './sheet/readSheet';
export type { SheetRow } from './sheet/SheetRow';
