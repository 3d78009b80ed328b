// What the CLI and the server need from core. Nothing here is promised to stay.
export { addressExpression } from './manifest/addresses';
export { createDataAjv, propertiesOf, requiredOf } from './manifest/dataSchemas';
export { isObject, mapValues, valueAt, type JsonObject } from './manifest/json';
export { flattenNavigation } from './manifest/navigationTree';
export { suggest } from './manifest/Report';
export { CORE } from './manifest/Resolution';
export type {
  ResolvedApp,
  ResolvedContribution,
  ResolvedPlugin,
  ResolvedRoute,
  Source,
} from './manifest/resolved';
export { SERVER_PASSWORD_LENGTH } from './manifest/resolveBackend';
export { listParameters } from './manifest/resolveEndpoints';
export { checkRecordsFiles } from './project/checkRecordsFiles';
export { loadBackendApp } from './project/loadBackendApp';
export { iconMarkup, iconNames } from './project/icons';
export { listPlugins } from './project/listPlugins';
export { encodingOf } from './project/readJsonFile';
export { mergeConfigs } from './manifest/resolveApp';
export {
  loadProject,
  openConfig,
  ProjectError,
  resolveProject,
  type FileCheck,
  type Project,
} from './project/loadProject';
export { absolutePath, coreFolder, isFile, projectRoot, shownPath } from './project/paths';
export { completeTexts, neededKeys, type Texts } from './project/readTexts';
export { entriesOf } from './manifest/entriesOf';
export { englishWording } from './project/englishWording';
export { borrowsTexts, isLentText, pluginTexts } from './project/pluginTexts';
export { demoAccounts } from './services/demoAccounts';
export { resolveThemes } from './theme/themes';
