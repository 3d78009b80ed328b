export type { Admission, Admit, Identity } from './Admit';
export { ApiError, invalid, notFound, unlessMissing, type FieldError } from './ApiError';
export { addDays, dateIn, daysBetween } from './calendarDate';
export type {
  ApiTypes,
  Caller,
  Handler,
  HandlerContext,
  People,
  Person,
  Seed,
  SeedContext,
} from './contract';
export { foldText } from './foldText';
export { htmlToText } from './htmlToText';
export { joinFiles } from './joinFiles';
export type { Mailer, MailMessage } from './Mailer';
export { newId } from './newId';
export { currencyDecimals } from './resources/currencyDecimals';
export { imageTypes } from './resources/imageTypes';
export { assertImage } from './resources/imageTypes';
export { seededRandom } from './seededRandom';
export { slugOf } from './slugOf';
export type { BlobInfo, FileData, Filter, ListQuery, ModelStore, Page, Store } from './store/Store';
export { verifyIdToken, type TrustedIssuer } from './verifyIdToken';
export { writeCsv, type CsvCell } from './writeCsv';
