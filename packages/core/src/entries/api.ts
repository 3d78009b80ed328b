export type { ResourceAction } from '../api/ResourceAction';
export type { Identity, RoleMapping } from '../api/Admit';
export { ApiError, invalid, notFound, unlessMissing, type FieldError } from '../api/ApiError';
export { addDays, dateIn, daysBetween } from '../api/calendarDate';
export type { Caller, Handler, HandlerContext, Person, Seed, SeedContext } from '../api/contract';
export { decodeText } from '../formats/decodeText';
export { encodingChoices } from '../formats/encodingChoices';
export { findInTexts } from '../api/findInTexts';
export { foldText } from '../api/foldText';
export { htmlToText } from '../formats/htmlToText';
export { assertListFits } from '../api/listLimit';
export { packFiles } from '../formats/packFiles';
export { streamFiles } from '../formats/streamFiles';
export type { StreamContext, StreamedFile } from '../api/StreamedFile';
export { pacedMap, pacer } from '../api/pacer';
export type { MailMessage } from '../api/Mailer';
export type { Notice, Notify } from '../api/Notice';
export { newId } from '../api/newId';
export { currencyDecimals } from '../api/currencyDecimals';
export { assertImage, imageTypeOf, imageTypes } from '../api/imageTypes';
export { seededRandom } from '../api/seededRandom';
export { slugOf } from '../api/slugOf';
export type {
  BlobInfo,
  FileData,
  Filter,
  HistoryEntry,
  ListQuery,
  ModelStore,
  Page,
  Store,
} from '../api/Store';
export { verifyIdToken } from '../accounts/verifyIdToken';
export {
  DAY,
  dateOf,
  HOUR,
  isDate,
  lastDayOf,
  MINUTE,
  startOfDay,
  startOfMonth,
  touches,
  type WallPeriod,
} from '../api/wallClock';
export { fromWallTime, toWallTime } from '../api/wallTime';
export type { SourceFilter, SourceListRequest, SourceProvider } from '../api/SourceProvider';
export type { TableCell } from '../api/TableCell';
export type { FieldTypeModule } from '../api/FieldTypeModule';
export type { AfterWrite, BeforeWrite, HookContext } from '../api/hooks';
export type { TaskContext, TaskHandler, TriggerHandler } from '../api/tasks';
export { writeCsv, writeCsvAsync } from '../formats/writeCsv';
export { writeWorkbook } from '../formats/writeWorkbook';
export { labelHooks } from '../resources/operations/labelHooks';
