/**
 * The files that are loaded by their names, with the name of each once it is compiled. Those of core are what a plugin's
 * API imports: it must get the server's own copy, or its ApiError would not be the server's.
 * @type {Record<string, string>}
 */
export const entries = {
  'cli/src/main.ts': 'main',
  'cli/src/buildProcess.ts': 'buildProcess',
  'core/src/entries/api.ts': 'api',
  'core/src/transfer/index.ts': 'transfer',
  'core/src/endpoints/handlers.ts': 'handlers',
  'core/src/endpoints/seed.ts': 'seed',
  'core/src/manifest/lazyValidators.ts': 'lazyValidators',
  'core/src/manifest/validatorRuntime.ts': 'validatorRuntime',
  'core/src/resources/operations/resourceHandlers.ts': 'resourceHandlers',
  'core/src/resources/operations/storeResource.ts': 'storeResource',
  'core/src/tasks/mailLink.ts': 'mailLink',
  'core/src/tasks/mailNotifications.ts': 'mailNotifications',
};
