// What the store asks of a place that keeps records for it, such as a company's own database.
import type { Group, Grouping, Page, Scalar } from '../../api/Store';
import type { JsonObject } from '../../manifest/json';
import type { SourceTable } from '../../manifest/ResolvedSource';

/** The store's `Condition` in terms of a table's own fields and "id". An empty "and" always holds, an empty "or" never. */
export type SourceCondition =
  | { op: 'and' | 'or'; of: SourceCondition[] }
  | { op: 'eq' | 'ne' | 'gt' | 'gte' | 'lt' | 'lte' | 'contains'; field: string; value: Scalar }
  /** The field holds this text, in any case and with any accents. */
  | { op: 'matches'; field: string; value: string }
  | { op: 'in'; field: string; values: Scalar[] }
  /** An empty list counts as null. */
  | { op: 'null' | 'notNull'; field: string }
  /** One of these fields matches the word. */
  | { op: 'search'; fields: string[]; word: string }
  /** The field is the id of one of the records that `where` selects in another table of the same source. */
  | { op: 'within'; field: string; table: SourceTable; where: SourceCondition };

export interface SourceQuery {
  where: SourceCondition;
  /** "id" is the order of the key, which stands in for the order of insertion. */
  order: { field: string; descending: boolean }[];
  limit: number;
  offset: number;
}

export interface SourceRecord extends JsonObject {
  id: string;
}

/** What deleting some records does to the rows of one table. */
export interface SourceEffect {
  table: string;
  effect: 'cascade' | 'clear' | 'restrict';
  /** Absent where the table may not be read, or the cascade is too long to follow. */
  count?: number;
}

/** One call's use of a source. Whatever it refuses or fails at is an ApiError. */
export interface SourceSession {
  /** It has writes that wait for `end`. */
  readonly isWriting?: boolean;
  /** It has sent a write that `end` cannot take back, so the call must not run again. */
  readonly hasSent?: boolean;
  /** How many of those the source has said that it stored. */
  readonly storedWrites?: number;
  select(table: SourceTable, query: SourceQuery): Promise<SourceRecord[]>;
  page(table: SourceTable, query: SourceQuery): Promise<Page<SourceRecord>>;
  count(table: SourceTable, where: SourceCondition): Promise<number>;
  aggregate(table: SourceTable, query: Grouping & { where: SourceCondition }): Promise<Group[]>;
  /** Reads a record that is about to be written and, if it can, keeps others from changing it. */
  lock(table: SourceTable, id: string, where: SourceCondition): Promise<SourceRecord | undefined>;
  /** These give the record as it is stored. If `confirm` rejects it, the write is taken back where that is possible. */
  insert(table: SourceTable, values: JsonObject, confirm: Confirm): Promise<SourceRecord>;
  update(
    table: SourceTable,
    before: SourceRecord,
    changes: JsonObject,
    confirm: Confirm,
  ): Promise<SourceRecord>;
  /** A refusal because of other rows has the code "inUse". */
  remove(table: SourceTable, before: SourceRecord): Promise<void>;
  removalEffects(table: SourceTable, ids: string[]): Promise<SourceEffect[]>;
  /** Whether searching the table is too much to ask at every keystroke in the palette. */
  isCostly(table: SourceTable): Promise<boolean>;
  /** Stores the writes, or takes them back. Taking back never rejects. */
  end(commits: boolean): Promise<void>;
}

export type Confirm = (stored: SourceRecord) => Promise<void>;

export interface Source {
  /** Reaches nothing until it is first asked. While `isRehearsal` holds, no write may be sent that cannot be taken back. */
  begin(call: {
    readonly isRehearsal: boolean;
    report: (message: string, error: unknown) => void;
  }): SourceSession;
}
