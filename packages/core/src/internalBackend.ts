// What the server needs to run a backend. Nothing here is promised to stay.
export { EVERYTHING, HEARTBEAT_INTERVAL, REPLAY_WINDOW, SESSION_CHANGE } from './api/Connection';
export type { BackendApp } from './api/PluginCode';
export { replyWithError, type Reply } from './api/Reply';

export { createBackend, type Route } from './services/createBackend';
export type { IssuedLink } from './services/generated';
export type { Host, Post } from './services/Host';
export { matchRoute, type RouteMatcher } from './services/matchRoute';
export { mayHear } from './services/mayHear';
export {
  authenticate,
  createSetupLink,
  importAs,
  operate,
  prepareAll,
  readAs,
  type Operator,
} from './services/operate';
export type { Hasher } from './services/passwords';
export { recipientsOf } from './api/Mailer';
export { ApiError } from './api/ApiError';
