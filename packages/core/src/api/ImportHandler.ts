import type { JsonObject } from '../manifest/json';
import type { ApiTypes, Caller, SeedContext } from './contract';

/** Where an importer's records go. It may read anything, but may only add records and change those that it added. */
export interface ImportTarget<Item> {
  /** What makes a record the same as another. */
  keyOf: (record: Item) => string;
  /** The keys of the records that are stored already. Each keeps out one record of the file. */
  storedKeys: string[];
  /**
   * Stores one record, or throws an ApiError to have it skipped. `id` is the same whenever that record is imported.
   * Stored under it, a record is known again even after it has been edited.
   */
  add: (record: Item, id: string) => Promise<unknown>;
  /** For a list that shows the newest record first: the file is stored from its end, and so keeps its order. */
  isNewestFirst?: boolean;
}

export interface ImportContext<Api extends ApiTypes> extends SeedContext<Api> {
  user: Caller;
  /** The importer's, from the manifest. */
  props: JsonObject;
}

/** The default export of an importer's `handler`. Its records come from a client, so it checks them as any body. */
export type ImportHandler<Api extends ApiTypes, Item> = (
  context: ImportContext<Api>,
) => Promise<ImportTarget<Item>>;
