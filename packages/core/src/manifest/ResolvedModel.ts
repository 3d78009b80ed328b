import type { ModelEntry, ResourceFieldEntry } from './generated';
import type { JsonObject } from './json';
import type { Permission } from './permission';
import type { SourceTable } from './ResolvedSource';

export type RuleOperation = 'read' | 'create' | 'update' | 'remove';

/** In a rule's filter or a field's default, these stand for the caller's id and date. */
export const USER = '$user';
export const TODAY = '$today';

export interface Grant {
  permission: Permission;
  /** Tests the stored record. */
  where?: JsonObject;
  /** Tests the record as it will be stored. */
  check?: JsonObject;
}

export interface FieldRule {
  read: Permission;
  write: Permission;
}

/** An operation with no list is open to all. */
export interface ModelRules extends Partial<Record<RuleOperation, Grant[]>> {
  fields: Record<string, FieldRule>;
}

/** A field that holds ids of other records. */
export interface Link extends Pick<ResourceFieldEntry, 'many' | 'onRemove'> {
  field: string;
  plugin: string;
  model: string;
  /** Where the records are each user's own. */
  isPrivate?: boolean;
  /** Of the resource that shows them. */
  permission: Permission;
  titleField: string;
}

/** A link as its target sees it: `plugin`, `model` and the rest describe the records that hold it. */
export interface Referrer extends Link {
  /** The title of their resource. */
  title: string;
}

/** A parsed formula: a field's value, a constant, or an operator or function with its operands. */
export type Formula =
  | { field: string; kind: FormulaKind }
  | { value: string | number | boolean }
  | { op: string; of: Formula[] };
export type FormulaKind = 'number' | 'text' | 'boolean';

export interface DerivedField extends Pick<ResourceFieldEntry, 'auto'> {
  field: string;
  /** Higher than that of every field that it depends on, in any model. */
  rank: number;
  formula?: Formula;
  rollup?: { model: string; via: string; sum?: string };
  /** Of a number, which is rounded half up. */
  decimals?: number;
}

export interface ResolvedModel extends Omit<
  ModelEntry,
  'schema' | 'rules' | 'table' | 'key' | 'columns' | 'readOnly'
> {
  /** Of a model with a source. */
  origin?: SourceTable;
  formatVersion: number;
  hasTriggers?: boolean;
  /** The names of its top-level fields. */
  fields: string[];
  /** Dotted paths of the fields that hold blob ids. Lists on the way are looked through. */
  blobFields: string[];
  /** Changes with its schema, and with any that it refers to. */
  schemaHash: string;
  hasNumericId?: boolean;
  rules?: ModelRules;
  /** Required, though the schemas do not say so, since some replies or forms lack them. */
  neededFields?: string[];

  // What its resources' fields say, and the store carries out.
  /** For each list and view, the fields that its filter or its columns fix, and then its order, with its "-". */
  viewIndexes?: string[][];
  /** For each widget, board and calendar, the fields of an index that can answer it alone. */
  figureIndexes?: string[][];
  links?: Link[];
  /** Those whose `onRemove` does something. */
  referrers?: Referrer[];
  /** Fields that link to a plugin that is off. */
  dormantLinks?: string[];
  accountFields?: string[];
  /** Those of them in which being put is worth a notification. */
  assigneeFields?: string[];
  htmlFields?: string[];
  /** Lists whose length is kept where a query can see it. */
  countedFields?: string[];
  /** Texts in which a query can look for other text, in any case. */
  matchedFields?: string[];
  defaults?: JsonObject;
  /** By rank. */
  derived?: DerivedField[];
}
