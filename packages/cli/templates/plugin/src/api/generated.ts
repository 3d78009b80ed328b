// Generated from this plugin's manifest by `dashloom types`. Do not edit.
import type * as core from '@dashloom/core/api';

export interface Selection {
  ids: string[];
}

export interface ItemsQuery extends core.ListQuery {
  status?: 'planned' | 'active' | 'done';
}

export interface ItemQuery {
  id: string;
}

export interface Item {
  id: string;
  name: string;
  status: 'planned' | 'active' | 'done';
  dueDate: string | null;
  notes: string;
  version: number;
}

export type ItemDraft = Pick<Item, 'name'> & Partial<Item>;

export type ItemPatch = Pick<Item, 'id'> & Partial<Item>;

export interface Options {
  [k: string]: unknown;
}

export interface Api {
  endpoints: {
    items: { query: ItemsQuery; body: undefined; reply: core.Page<Item> };
    item: { query: ItemQuery; body: undefined; reply: Item };
    createItem: { query: undefined; body: ItemDraft; reply: Item };
    updateItem: { query: undefined; body: ItemPatch; reply: Item };
    removeItems: { query: undefined; body: Selection; reply: void };
    restoreItems: { query: undefined; body: Selection; reply: void };
  };
  models: {
    item: { record: Item; draft: ItemDraft };
  };
  options: Options;
}

export type Handler<Name extends keyof Api['endpoints']> = core.Handler<Api, Name>;
export type Seed = core.Seed<Api>;
