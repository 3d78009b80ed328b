// What the server's SQL storage needs from core. Nothing here is promised to stay.
export { ApiError } from './api/ApiError';
export { BLOBS } from './api/store/blobs';
export type { Condition, Driver, Field, Order, Row, RowQuery, Transaction } from './api/store/Driver';
export { STATE } from './api/store/prepare';
export type { Group, Scalar } from './api/store/Store';
export { isObject, type JsonObject } from './manifest/json';
export type { ResolvedModel } from './manifest/resolved';
export { BoundedCache } from './api/BoundedCache';
