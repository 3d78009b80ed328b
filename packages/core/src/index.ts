// oxlint-disable-next-line typescript/triple-slash-reference -- no import can bring a plugin the icons' declaration
/// <reference path="./ui/assets.d.ts" />
// Brings a plugin the types of our additions to MUI's theme.
import type {} from './theme/createAppTheme';

export { accountHooks } from './client/accountHooks';
export { apiHooks, type ActOptions, type QueryResult } from './client/apiHooks';
export { describeError } from './client/describeError';
export { perUser } from './client/perUser';
export type {
  AuthProviderContext,
  AuthTabProps,
  CommandContext,
  ListPages,
  PanelProps,
} from './client/slotProps';
export { useBrandTitle } from './client/useBrandTitle';
export { useDrafts } from './client/useDrafts';
export { useBackendKind } from './client/useBackendKind';
export { usePasswordSignIn } from './client/usePasswordSignIn';
export { useMenu, useMenuEditor } from './client/useMenu';
export { useNotify } from './client/useNotify';
export { useRecordSearch } from './client/useRecordSearch';
export { useRecordWrites, type RecordWrites } from './client/useRecordWrites';
export { useBasePath, useRouteAddress } from './client/useRouteAddress';
export { addressPart } from './manifest/wellFormed';
export { useSession, useUser } from './client/useSession';
export { useAnimations, useChangeSettings, useSettings } from './client/useSettings';
export { useToday } from './client/useToday';
export { useUploadGuard } from './client/useUploadGuard';
export { useUploads } from './client/useUploads';
export type { Formats } from './i18n/createFormats';
export { useFormats } from './i18n/useFormats';
export { useEntryTitle } from './i18n/useEntryTitle';
export type { NavigationItem } from './manifest/resolved';
export type {
  AccountSummary,
  Activity,
  IssuedLink,
  SearchHit,
  TaskInfo,
  TaskList,
} from './endpoints/generated';
export { ApiTokenList } from './shell/apiTokens/ApiTokenList';
export { AccountScreen } from './shell/auth/AccountScreen';

export { ActionButton } from './ui/ActionButton';
export { ActionMenu, type MenuAction } from './ui/ActionMenu';
export { Avatar } from './ui/Avatar';
export { ChoiceMenu } from './ui/ChoiceMenu';
export { ColorChoice } from './ui/ColorChoice';
export { copyText } from './ui/copyText';
export { Icon, type IconSource } from './ui/Icon';
export { isComposing } from './ui/isComposing';
export { ColorDot, LabelChip, type Label } from './ui/LabelChip';
export { MonthColumns } from './ui/MonthColumns';
export { OneLine } from './ui/OneLine';
export { OrderList, type OrderItem } from './ui/drag/OrderList';
export { Printable } from './ui/Printable';
export { proseStyles } from './ui/richText/proseStyles';
export { RichTextEditor } from './ui/richText/RichTextEditor';
export { SafeHtml } from './ui/SafeHtml';
export { saveFile } from './ui/saveFile';
export { scalePhoto } from './ui/scalePhoto';
export { Contribution, Slot, useContributions, type ContributionEntry } from './ui/Slot';
export { TransferMenu } from './ui/transfer/TransferMenu';
export { useAddressParams } from './ui/useAddressParams';
export { useConfirm, useDialog } from './ui/useDialog';
export { useDebounced } from './ui/useDebounced';
export { useFilePicker } from './ui/useFilePicker';
export { useKeys } from './ui/useKeys';
export { toDataUrl, useStoredImage } from './ui/useStoredImage';
export { visuallyHidden } from './ui/visuallyHidden';
export { WidgetCard } from './ui/WidgetCard';

export { EmptyState } from './ui/states/EmptyState';
export { ErrorDialog } from './ui/states/ErrorDialog';
export { ErrorState } from './ui/states/ErrorState';
export { LoadingState } from './ui/states/LoadingState';
export { QueryView } from './ui/states/QueryView';

export { BackLink } from './ui/page/BackLink';
export { useListAddress, useRememberList } from './ui/page/listMemory';
export { MainButton } from './ui/page/MainButton';
export { PageLayout } from './ui/page/PageLayout';
export { SidebarNav } from './ui/page/SidebarNav';

export type { Column, ListFilter } from './ui/list/Column';
export { DataList } from './ui/list/DataList';
export { FilterButton } from './ui/list/FilterButton';
export { PagedView } from './ui/list/PagedView';
export { SearchBox } from './ui/list/SearchBox';
export { useListState, type ListState } from './ui/list/useListState';

export { Form } from './ui/form/Form';
export { FormDialog } from './ui/form/FormDialog';
export { useHasKeptForm } from './ui/form/keptForm';
export { PlainForm } from './ui/form/PlainForm';
export type { RecordForm } from './ui/form/RecordForm';
export { UnsavedGuard } from './ui/form/UnsavedGuard';
export { useRecordForm } from './ui/form/useRecordForm';
export { useAutosave } from './ui/unsaved/useAutosave';
export { useKeepText, useKeptText } from './ui/unsaved/useKeptText';

export { ChoiceField } from './ui/fields/ChoiceField';
export { DateInput } from './ui/fields/DateInput';
export { DateField } from './ui/fields/DateField';
export { FieldFrame } from './ui/fields/FieldFrame';
export { FilesField } from './ui/fields/FilesField';
export { ImageField } from './ui/fields/ImageField';
export { LabelsField } from './ui/fields/LabelsField';
export { MoneyField, NumberField } from './ui/fields/NumberField';
export { SwitchField } from './ui/fields/SwitchField';
export { TagsField } from './ui/fields/TagsField';
export { TextField } from './ui/fields/TextField';
export { useField, type FieldProps } from './ui/fields/useField';

export { ResourceInput } from './resources/views/ResourceInput';
export { useRecordPermissions } from './resources/views/useRecordPermissions';
export { useResource } from './resources/views/useResource';
export { useRecords } from './resources/views/useRecords';
export type { ViewProps } from './resources/views/ViewProps';
export { useResourceForm } from './resources/views/useResourceForm';
export { ResourceValue, type FieldDisplayProps } from './resources/views/ResourceValue';
export { RecordActions } from './resources/views/actions/RecordActions';
export { ArrangeDialog } from './resources/views/dashboards/ArrangeDialog';
export type { Arrangement } from './resources/views/dashboards/Arrangement';
export { WidgetGrid } from './resources/views/dashboards/WidgetGrid';
export { RecordActivity } from './resources/views/record/RecordActivity';
export { ResourceDialog } from './resources/views/record/ResourceDialog';
export { RecordComments } from './resources/views/comments/RecordComments';
export { RecordHistory } from './resources/views/record/RecordHistory';

export { LabelChips } from './resources/views/labels/LabelChips';
export { LabelsMenu } from './resources/views/labels/LabelsMenu';
export { LabelsNav } from './resources/views/labels/LabelsNav';
export { useLabels } from './resources/views/labels/useLabels';
