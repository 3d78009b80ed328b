import type { ResourceFieldEntry, ResourceWidgetEntry } from '../generated';
import type { Permission } from '../permission';

export type FieldType = NonNullable<ResourceFieldEntry['type']>;

export interface ResourceField extends Omit<ResourceFieldEntry, 'type' | 'title' | 'options' | 'hidden'> {
  name: string;
  /** None where no type fits the schema, so that only the plugin's own components can show it. */
  type?: FieldType;
  title: string;
  /** An option without a title shows its value. */
  options?: { value: string | number; title?: string }[];
  required: boolean;
  readOnly: boolean;
  hasTime: boolean;
  default?: unknown;
  /** What is stored once it is emptied. Without this, the record loses the key. */
  emptied?: null | '' | [];
}

export type ResourceWidget = Pick<ResourceWidgetEntry, 'kind' | 'field' | 'sum' | 'title'>;

export interface ResolvedResource {
  key: string;
  model: string;
  path: string;
  title: string;
  recordTitle: string;
  icon: string;
  /** "id" where no field can name a record. */
  titleField: string;
  fields: ResourceField[];
  columns: string[];
  filters: string[];
  sort?: string;
  /** For the scope "members": the field that lists them. */
  members?: string;
  widgets: Record<string, ResourceWidget>;
  permission: Permission;
  writePermission: Permission;
}
