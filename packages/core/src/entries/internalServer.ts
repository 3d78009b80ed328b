// What the server needs to run a backend and store its data. Nothing here is promised to stay.
export { EVERYTHING, HEARTBEAT_INTERVAL, REPLAY_WINDOW, SESSION_CHANGE } from '../api/Connection';
export type { BackendApp } from '../api/PluginCode';
export { replyWithError, type Reply } from '../dispatch/Reply';

export { createBackend, type Route } from '../dispatch/createBackend';
export type { IssuedLink } from '../endpoints/generated';
export type { Host, Post, WebhookRequest } from '../dispatch/Host';
export { matchRoute, type RouteMatcher } from '../dispatch/matchRoute';
export { canReceive } from '../dispatch/canReceive';
export {
  authenticate,
  createSetupLink,
  downloadAs,
  hasAdmin,
  importAs,
  operate,
  prepareAll,
  type Download,
  type Operator,
} from '../dispatch/operate';
export type { Hasher } from '../accounts/Hasher';
export { API_TOKENS } from '../accounts/apiTokens/StoredToken';
export { recipientsOf } from '../api/Mailer';
export { ApiError } from '../api/ApiError';
export { BLOBS } from '../store/blobs';
export { diskFull, isDiskFull } from '../store/diskFull';
export type {
  Condition,
  Driver,
  Field,
  Order,
  Row,
  RowQuery,
  Transaction,
  TransactionOptions,
} from '../store/Driver';
export { tablesIn } from '../store/Driver';
export { HISTORY, STATE } from '../store/StoreContext';
export type { Group, Scalar } from '../api/Store';
export { isObject, type JsonObject } from '../manifest/json';
export type { ResolvedModel } from '../manifest/ResolvedModel';
export { holdTasks } from '../store/tasks/holdTasks';
export { QUEUE, TASK_LOG } from '../store/tasks/StoredTask';
export { lastGoodRun, queueFigures } from '../tasks/queueFigures';
export { TaskRunner } from '../tasks/TaskRunner';
export { BoundedCache } from '../api/BoundedCache';

/** Mirage is slow to load, and only a dry run needs it. */
export const loadMemoryDriver = (): Promise<typeof import('../browser/connectMockBackend')> =>
  import('../browser/connectMockBackend');
export type { Grouping } from '../api/Store';
export { groupRows } from '../browser/order';
export { pacedMap } from '../api/pacer';
export { pacedSort } from '../api/pacedSort';
export { groupOrder } from '../store/groupOrder';
export { toTest } from '../store/evaluate';
export { invalid, type FieldError } from '../api/ApiError';
export { foldText } from '../api/foldText';
export type { PluginCode } from '../api/PluginCode';
export type { Page } from '../api/Store';
export type { Join, ResolvedSource, SourceField, SourceTable } from '../manifest/ResolvedSource';
export type * from '../store/sources/Source';
