// What the CLI needs to read and describe a project. Nothing here is promised to stay.
export { addressExpression } from '../manifest/addresses';
export { createDataAjv, propertiesOf, requiredOf } from '../manifest/dataSchemas';
export { isObject, mapValues, valueAt, type JsonObject } from '../manifest/json';
export { flattenNavigation } from '../manifest/navigationTree';
export { Report, suggest } from '../manifest/Report';
export { CORE } from '../manifest/Resolution';
export type {
  ResolvedApp,
  ResolvedContribution,
  ResolvedPlugin,
  ResolvedRoute,
  Source,
} from '../manifest/resolved';
export { SERVER_PASSWORD_LENGTH } from '../manifest/resolveBackend';
export { listParameters } from '../manifest/resolveEndpoints';
export { checkRecordsFiles } from '../project/checkRecordsFiles';
export {
  appPart,
  catalogPart,
  commandsPart,
  iconsPart,
  languagePart,
  pluginPart,
  resourcesPart,
  textsPart,
  type Linker,
} from '../project/clientParts';
export { loadBackendApp } from '../project/loadBackendApp';
export { iconMarkup, iconNames } from '../project/icons';
export { listPlugins } from '../project/listPlugins';
export { mergeConfigs } from '../manifest/resolveApp';
export {
  loadProject,
  openConfig,
  ProjectError,
  resolveProject,
  type FileCheck,
  type Project,
} from '../project/loadProject';
export { postTexts } from '../project/postTexts';
export { withLoaders } from '../manifest/ResolvedAutomation';
export { packedKeyOf } from '../project/packRoutes';
export { absolutePath, coreFolder, isFile, projectRoot, shownPath } from '../project/paths';
export { readJsonFile } from '../project/readJsonFile';
export { locateManifests } from '../project/readPlugins';
export { completeTexts, neededKeys, type Texts } from '../project/readTexts';
export { entriesOf } from '../manifest/entriesOf';
export { englishWording } from '../project/englishWording';
export { borrowsTexts, pluginTexts } from '../project/pluginTexts';
export { demoAccounts } from '../accounts/demoAccounts';
export { resolveThemes } from '../theme/themes';
export { resolveEveryPlugin } from '../project/resolveEveryPlugin';
export { openapiDocument } from '../project/openapi/openapiDocument';
