import type { JsonObject } from '../manifest/json';

export type Id = string | number;
export type Scalar = string | number | boolean;

export interface Comparison<Value> {
  in?: readonly Value[];
  /** Holds for a null or absent field too. */
  not?: Value;
  gt?: Value;
  gte?: Value;
  lt?: Value;
  lte?: Value;
  /** A list field holds this item, or a text field holds this exact text. */
  contains?: Scalar;
  /** A resource's text field holds this text, in any case and with any accents. */
  matches?: string;
  /** Whether the field is null or absent. */
  null?: boolean;
  /** Whether it is that, or "", or a resource's list with nothing in it. */
  empty?: boolean;
}

type FieldFilter<Value> = [NonNullable<Value>] extends [Scalar]
  ? Value | Comparison<Value>
  : null | Comparison<Scalar>;

/**
 * A query's `where`. Every key must hold, and one whose value is `undefined` is ignored. Nested fields, and those
 * of a record that a reference points at, are named by dotted paths.
 */
export type Filter<Item> = { [Field in keyof Item]?: FieldFilter<Item[Field]> } & {
  [path: `${string}.${string}`]: Scalar | null | Comparison<Scalar> | undefined;
  $and?: Filter<Item>[];
  $or?: Filter<Item>[];
};

export interface Selection<Item> {
  where?: Filter<Item>;
  /** Words that the model's `search` fields must all hold. */
  search?: string;
  /** Only those records that the model's rules let the caller change, or remove. */
  permits?: 'update' | 'remove';
}

export interface Query<Item> extends Selection<Item> {
  /** Fields, separated by commas, with "-" before those that descend. "$created" is the order of insertion. */
  sort?: string;
  limit?: number;
  offset?: number;
}

/** The parameters that every list call takes. */
export interface ListQuery {
  limit?: number;
  offset?: number;
  sort?: string;
  q?: string;
}

/** A list call's reply. `total` counts all that match, on every page. */
export interface Page<Item> {
  items: Item[];
  total: number;
  /** Of a source's list that was not counted: `total` is a guess, or it is one more than has been seen. */
  totalIs?: 'estimate' | 'atLeast';
}

/** What removing some records does to others: it deletes them too, empties their reference, or is refused. */
export interface RemovalEffect {
  effect: 'cascade' | 'clear' | 'restrict';
  /** Of their resource, in the texts of `plugin`, or the name of their table. Absent if the caller may not open it. */
  title?: string;
  plugin?: string;
  /** Absent if the caller may not read them all. */
  count?: number;
}

export interface Grouping {
  groupBy?: string;
  /** Groups texts by this many of their first characters, as 7 groups dates by month. */
  prefix?: number;
  /** A second field, which divides each group. */
  splitBy?: string;
  sum?: string;
  /** Orders texts by this language's alphabet, with 2 before 10 and "" last. */
  language?: string;
  descending?: boolean;
  /** Gives only so many groups. */
  limit?: number;
}

export interface Group {
  group: Scalar | null;
  /** With `splitBy`, that field's value. */
  split?: Scalar | null;
  count: number;
  sum: number;
}

/** One write to a record. `changes` has the fields that it changed, with null for no value. */
export interface HistoryEntry {
  id: string;
  at: string;
  /** The account's id, or null where no user did it. */
  by: string | null;
  action: 'create' | 'update' | 'remove' | 'restore';
  /** The key of the resource's action that did it. */
  via?: string;
  /** The name of the API token that it was done with. */
  token?: string;
  changes: Record<string, { from: unknown; to: unknown }>;
}

/** The records of one model that the caller may reach. Any other is "not found". */
export interface ModelStore<Item, Draft> {
  get(id: Id): Promise<Item>;
  find(query?: Query<Item>): Promise<Item[]>;
  /** Answers a list call. Its `sort` is the default, and the tie-breaker after the caller's. */
  page(query: ListQuery, selection?: Pick<Query<Item>, 'where' | 'sort'>): Promise<Page<Item>>;
  count(selection?: Selection<Item>): Promise<number>;
  /** One group for each value of `groupBy`, in its order; without it, one group for all. */
  aggregate(query: Selection<Item> & Grouping): Promise<Group[]>;
  insert(draft: Draft): Promise<Item>;
  /** Sets the fields given and keeps the rest. A stale `version` among them is a conflict. */
  update(id: Id, changes: Partial<Item>): Promise<Item>;
  replace(id: Id, draft: Draft): Promise<Item>;
  /** Hides the record, its children and its blobs. After a day they are deleted. */
  remove(id: Id, version?: number): Promise<void>;
  restore(id: Id): Promise<Item>;
  /** Inserts among another user's records, where the model has `deliver`. */
  deliver(userId: string, draft: Draft): Promise<void>;
  /** A record's writes, newest first, where the model keeps `history`. */
  history(id: Id, query?: Pick<ListQuery, 'limit' | 'offset'>): Promise<Page<HistoryEntry>>;
  /** @internal Has history name an action for these records' writes, until the function that it gives is called. */
  noteAction: (action: string, ids: Id[]) => Promise<() => Promise<void>>;
  /** @internal Those of these accounts whom the scope and the rules let read a record, with their roles. */
  readersAmong: (id: Id, userIds: string[]) => Promise<{ id: string; role: string[] }[]>;
  /** @internal Of a model with a source. */
  removalEffects: (ids: Id[]) => Promise<RemovalEffect[]>;
  /** @internal Whether a search at every keystroke would be too much to ask of its source. */
  isCostly: () => Promise<boolean>;
  /** @internal The records that a reference points at, with the field that names them, if the caller may read any. */
  linked: (
    field: string,
  ) => Promise<{ records: ModelStore<JsonObject, JsonObject>; titleField: string } | undefined>;
}

/** A whole file in memory: the body or reply of a call with `"format": "file"`, and what `store.blobs` holds. */
export interface FileData {
  name: string;
  type: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** A stored file without its bytes. A record holds only the `id`, and `size` is in bytes. */
export interface BlobInfo {
  id: string;
  name: string;
  type: string;
  size: number;
}

/** A blob is its uploader's until a record holds its id in a `"format": "blob"` field; then it is that record's. */
export interface BlobStore {
  put(file: FileData): Promise<BlobInfo>;
  info(id: string): Promise<BlobInfo>;
  get(id: string): Promise<FileData>;
}

type Records<Models extends Record<string, { record: object; draft: object }>> = {
  [Name in keyof Models]: ModelStore<Models[Name]['record'], Models[Name]['draft']>;
} & { blobs: BlobStore };

/** A plugin's own models by name, as far as their scopes and rules let the caller reach, and its files under `blobs`. */
export type Store<Models extends Record<string, { record: object; draft: object }>> = Records<Models> & {
  /** The same without the models' rules. Their scopes still hold. */
  unrestricted: Records<Models>;
};
