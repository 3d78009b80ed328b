// Generated from this plugin's manifest by `dashloom types`. Do not edit.
import type * as core from '@dashloom/core/api';

export type IconsQuery = core.ListQuery;

export interface IconsReply {
  id: number;
  order: number;
  name: string;
  /**
   * The size of its preview, in pixels.
   */
  prevSize: number;
  /**
   * Its place in the list, counted from U+E000.
   */
  code: number;
  ligatures: string;
  tags: string[];
}

export interface Options {
  [k: string]: unknown;
}

export interface Api {
  endpoints: {
    icons: { query: IconsQuery; body: undefined; reply: core.Page<IconsReply> };
  };
  models: {
  };
  options: Options;
}

export type Handler<Name extends keyof Api['endpoints']> = core.Handler<Api, Name>;
export type Seed = core.Seed<Api>;
