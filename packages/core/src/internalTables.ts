// Reads spreadsheets' exports, in Node or in a worker. Nothing here is promised to stay.
export { hasWord, namesPrice, wordsOf } from './tables/headerHints';
export { readColumns, type CellValue, type Column } from './tables/readColumns';
export { FIRST_SHORT_YEAR } from './tables/readDate';
export { readTable, type SkipReason, type Table } from './tables/readTable';
export { TableError, type Remedy } from './tables/TableError';
