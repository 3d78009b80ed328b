import { createRequire } from 'node:module';
import { absolutePath, CORE, coreFolder } from '@dashloom/core/internal';
import type { Rolldown } from 'vite';
import { virtualId } from './code';

/**
 * One file for each set of modules that is wanted at the same moment, which would otherwise split along every lazy
 * importer. A set names files of core, virtual modules and packages' public entries. It takes whatever those import,
 * unless an earlier set has it, so files never import each other in a circle.
 */
export const moments: Record<string, string[]> = {
  // What the sign-in page shares with the layout.
  controls: [
    'shell/Brand.tsx',
    'shell/LanguageMenu.tsx',
    'client/coreApi.ts',
    'client/useContributions.ts',
    'accounts/demoAccounts.ts',
    'ui/isComposing.ts',
    '@mui/material/Link',
    '@mui/material/Paper',
    '@mui/material/utils',
  ],
  input: ['@mui/material/OutlinedInput'],
  fields: ['ui/fields/FieldFrame.tsx', 'ui/form/PlainForm.tsx'],
  signIn: ['shell/auth/AuthPage.tsx'],
  // What screens share with handlers.
  parts: [
    'api/apiTokenPrefix.ts',
    'api/exactNumber.ts',
    'api/foldText.ts',
    'api/lazily.ts',
    'api/once.ts',
    'api/seededRandom.ts',
    'api/slugOf.ts',
    'api/validation.ts',
    'api/wordsInHtml.ts',
    'manifest/addresses.ts',
    'manifest/ResolvedModel.ts',
    'manifest/validatorRuntime.ts',
    'resources/definition/names.ts',
    'ajv/dist/runtime/equal',
    'fast-deep-equal',
  ],
  layout: [
    'shell/layout/Layout.tsx',
    'client/useNotify.ts',
    'client/useRouteAddress.ts',
    'resources/views/dashboards/WidgetGrid.tsx',
    'ui/charts/FigureLink.tsx',
    'ui/charts/seriesColor.ts',
    'ui/ChoiceMenu.tsx',
    'ui/LabelChip.tsx',
    'ui/page/PageLayout.tsx',
    'ui/states/QueryView.tsx',
    'ui/visuallyHidden.ts',
  ],
  backend: [virtualId('backend')],
  accounts: [virtualId('api', CORE), 'accounts/tokens.ts'],
  recordsFile: ['store/recordsFile.ts'],
  charts: ['ui/charts/PlotChart.tsx', 'ui/charts/DonutChart.tsx'],
  echarts: ['ui/charts/echarts.ts'],
  // More of what screens share with handlers, which the dashboard does without.
  moreParts: [
    'api/periods.ts',
    'resources/definition/where.ts',
    'api/imageTypes.ts',
    'resources/fields/file/blobIds.ts',
  ],
  values: [
    'resources/views/useResource.ts',
    'resources/views/useValueView.tsx',
    'client/useTexts.ts',
    'client/perUser.ts',
    'resources/views/record/prefilled.ts',
    'ui/fields/withCentury.ts',
    'ui/form/placeErrors.ts',
    'ui/OneLine.tsx',
    'ui/page/listMemory.ts',
    'ui/unsaved/useKeptText.ts',
    'ui/page/MainButton.tsx',
    'ui/saveFile.ts',
    'ui/useAddressParams.ts',
    'ui/useDebounced.ts',
    'ui/useKeys.ts',
    '@mui/material/Alert',
  ],
  lists: [
    'ui/list/BulkBar.tsx',
    'ui/list/DataList.tsx',
    'ui/list/ListToolbar.tsx',
    'ui/list/useListPreference.ts',
    'ui/list/useListState.ts',
    'ui/list/usePageOfList.tsx',
    'ui/list/usePages.ts',
    'ui/list/useSelection.ts',
    'ui/transfer/TransferMenu.tsx',
  ],
  // Before the popups and forms, so that a list needs neither.
  table: ['resources/views/list/ListScreen.tsx'],
  popups: [
    'ui/popups/popups.ts',
    'ui/popups/DropDown.tsx',
    'ui/ConfirmDialog.tsx',
    'ui/states/ErrorDialog.tsx',
    'ui/useDialog.tsx',
    '@mui/material/ListItemButton',
  ],
  forms: [
    'ui/form/Form.tsx',
    'ui/form/FormDialog.tsx',
    'ui/form/useRecordForm.ts',
    'ui/fields/ChoiceField.tsx',
    'ui/fields/DateField.tsx',
    'ui/fields/LabelsField.tsx',
    'ui/fields/NumberField.tsx',
    'ui/fields/SwitchField.tsx',
    'ui/fields/TextField.tsx',
    '@mui/material/Checkbox',
    '@mui/material/ToggleButtonGroup',
  ],
  pickers: ['resources/views/ResourceInput.tsx', 'resources/views/useResourceForm.ts'],
};

const { resolve } = createRequire(`${coreFolder}/`);

/** How the ids of a member's modules start. A package's entry stands for its folder. */
export function placeOf(member: string): string {
  if (member.startsWith(virtualId())) return `\0${member}`;
  return /\.tsx?$/.test(member) ? `${coreFolder}/src/${member}` : `${absolutePath(resolve(member), '..')}/`;
}

export function chunkGroups(): Rolldown.CodeSplittingGroup[] {
  const groups = Object.entries(moments).map(([name, members]) => {
    const places = members.map(placeOf);
    const test = (id: string): boolean =>
      places.some((place) => (place.endsWith('/') ? id.startsWith(place) : id === place));
    return { name, test };
  });
  return [{ name: 'shell', tags: ['$initial'] }, ...groups];
}
