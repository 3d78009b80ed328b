import type { ResourceAction as ActionCode } from '../../api/ResourceAction';
import type { ApiTypes } from '../../api/contract';
import type { FieldTypeModule } from '../../api/FieldTypeModule';
import type {
  ResourceActionEntry,
  ResourceFieldEntry,
  ResourceViewEntry,
  ResourceWidgetEntry,
} from '../../manifest/generated';
import type { JsonObject } from '../../manifest/json';
import type { Permission } from '../../manifest/permission';
import type { Place } from '../../manifest/Report';
import type { SourceTable } from '../../manifest/ResolvedSource';
import type { FieldShape } from '../fields/FieldShape';

export type FieldTypeName =
  | 'text'
  | 'longText'
  | 'richText'
  | 'number'
  | 'money'
  | 'percent'
  | 'boolean'
  | 'date'
  | 'choice'
  | 'tags'
  | 'email'
  | 'url'
  | 'phone'
  | 'color'
  | 'image'
  | 'file'
  | 'reference'
  | 'account'
  | 'list';

/** Naming a record, identifying it in an import, and what a query can do with the field. */
export type FieldUse = 'title' | 'key' | 'sort' | 'group' | 'sum' | 'search';

/** By any of some values, between two, by an item of a list, or by whether it is empty. */
export type FilterKind = 'exact' | 'range' | 'item' | 'presence';

/** Those of a filter, with "is" for equality and "notEmpty" for `"empty": false`. */
export type Comparison =
  | 'is'
  | 'not'
  | 'matches'
  | 'contains'
  | 'gt'
  | 'gte'
  | 'lt'
  | 'lte'
  | 'during'
  | 'empty'
  | 'notEmpty';

export interface ResourceField<Code = string> extends Pick<
  ResourceFieldEntry,
  'hint' | 'currency' | 'decimals' | 'grouping' | 'many' | 'showWhen'
> {
  name: string;
  /** None where no type fits the schema, so that only the plugin's own components can show it. */
  type?: FieldTypeName;
  title: string;
  /** An option without a title shows its value, which is translated if it is text. */
  options?: { value: string | number; title?: string; color?: string }[];
  required: boolean;
  readOnly: boolean;
  hasTime: boolean;
  /** Its times have no zone, so they are the same for every reader. */
  isWallTime?: boolean;
  default?: unknown;
  /** What is stored once it is emptied. Without this, the record loses the key. */
  emptied?: null | '' | [];
  filter?: FilterKind;
  /** Where its source can make only some comparisons: those, and the kind of filter that its type has. */
  narrowed?: { filter: FilterKind; comparisons: Comparison[] };
  /** The list's address has another use for its name. */
  isNameTaken?: boolean;
  isSortable?: boolean;
  isGroupable?: boolean;
  /** The store works it out. */
  isDerived?: boolean;
  /** Its ids or values are numbers. */
  isNumeric?: boolean;
  /** Its numbers are text wherever a JavaScript number would alter them. */
  isExact?: boolean;
  /** It is part of a source's key, so it cannot change once the record exists. */
  isKey?: boolean;
  /** Of a file: the record holds its name, type and size beside its id. */
  holdsInfo?: boolean;
  /** Of a reference: the other resource's key, and its plugin if that is another. */
  resource?: string;
  plugin?: string;
  /** Of a list: those of each row. */
  fields?: ResourceField<never>[];
  /** Where the model's rules guard it. */
  readPermission?: Permission;
  writePermission?: Permission;
  input?: Code;
  display?: Code;
  /** Of another plugin's type, whose components these are, but for those in `ownCode`. */
  typePlugin?: string;
  ownCode?: ('input' | 'display')[];
  /** Of a plugin's type that reads and writes files' cells itself. */
  hasOwnText?: boolean;
  module?: string;
  loadModule?: () => Promise<FieldTypeModule>;
}

/** A field with what only the store needs of it. */
export interface DeclaredField extends ResourceField {
  written: ResourceFieldEntry;
  place: Place;
  shape: FieldShape;
  isHidden: boolean;
  /** It links to a plugin that is off. */
  isDormant: boolean;
}

export interface IdKeys {
  idKey?: string;
  idsKey?: string;
}

export type ResourceWidget = Omit<ResourceWidgetEntry, 'area' | 'size' | 'order'>;

export interface ResourceView<Code = string> extends Omit<ResourceViewEntry, 'auth'> {
  key: string;
  title: string;
  permission: Permission;
  /** Of a plugin's own kind. */
  component?: Code;
  kindPlugin?: string;
}

export interface ResourceAction extends Pick<
  ResourceActionEntry,
  'icon' | 'when' | 'set' | 'confirm' | 'bulk' | 'module'
> {
  key: string;
  title: string;
  permission: Permission;
  /** It writes what the rules would refuse its caller. */
  isTrusted: boolean;
  /** The record's fields that it asks for. */
  asks?: string[];
  /** What it asks for that only its module uses. */
  ownFields?: ResourceField<never>[];
  inputSchema?: JsonObject;
  loadModule?: () => Promise<{ default: ActionCode<ApiTypes, string> }>;
}

export interface ResourceSection extends Pick<ResourceFieldEntry, 'showWhen'> {
  key: string;
  title: string;
  fields: string[];
}

/** `Code` is how a component is named: by its path, or in the browser by its loader. */
export interface ResolvedResource<Code = string> {
  key: string;
  model: string;
  path: string;
  title: string;
  recordTitle: string;
  icon: string;
  /** "id" where no field can name a record. */
  titleField: string;
  /** The fields by which an import knows a record again, where the file has no ids. */
  naturalKey: string[];
  fields: ResourceField<Code>[];
  columns: string[];
  filters: string[];
  sort?: string;
  /** For the scope "members": the field that lists them. */
  members?: string;
  widgets: Record<string, ResourceWidget>;
  views?: ResourceView<Code>[];
  actions?: ResourceAction[];
  /** The lists on a record's page: a resource of the same plugin, and its field that refers to the record. */
  related?: { resource: string; field: string }[];
  sections?: ResourceSection[];
  /** Where it has comments: who may write them. */
  commentPermission?: Permission;
  /** Its date-times with a zone, hidden ones too. */
  instantFields?: string[];
  permission: Permission;
  writePermission: Permission;
  /** Who the model's rules may admit, to some records at least. */
  granted: Record<'read' | 'create' | 'update' | 'remove', Permission>;
  /** Which records one may change or remove must be asked. */
  hasRowRules?: boolean;
  /** Some users may not see some of its records. */
  hidesRecords?: boolean;
  hasHistory?: boolean;
  hasNumericId?: boolean;
  /** Where its records are in a source, which deletes for good: what that can do, and the fields of the key. */
  source?: Pick<SourceTable, 'can' | 'key'>;
  /** Where a call takes its ids otherwise than as `ids`. */
  idKeys?: Partial<Record<'removeMany' | 'restore', IdKeys>>;
}
