import type { ApiTypes, Caller, SeedContext } from './contract';
import type { Notify } from './Notice';
import type { Tasks } from './TaskQueue';

/** The record on both sides of a write. Hooks see all of its fields, whoever writes it. */
export type Write<Item> =
  | { operation: 'create' | 'restore'; before: undefined; after: Item }
  | { operation: 'update'; before: Item; after: Item }
  | { operation: 'remove'; before: Item; after: undefined };

/** What a model's hooks receive. `store` is the writer's, and there is no `user` in an app-wide seed. */
export type HookContext<Api extends ApiTypes, Name extends keyof Api['models']> = SeedContext<Api> & {
  user?: Caller;
  /** Sends nothing while seeds are written. */
  notify: Notify<keyof Api['models']>;
  /** Likewise. */
  tasks: Tasks;
} & Write<Api['models'][Name]['record']>;

/** Runs before each write to a model's records. It may change `after`, or return another record, or throw to refuse. */
export type BeforeWrite<Api extends ApiTypes, Name extends keyof Api['models']> = (
  context: HookContext<Api, Name>,
) => Api['models'][Name]['record'] | void | Promise<Api['models'][Name]['record'] | void>;

/** Runs after each write, in the same transaction. Throwing takes the write back. */
export type AfterWrite<Api extends ApiTypes, Name extends keyof Api['models']> = (
  context: HookContext<Api, Name>,
) => unknown;

export interface Hooks {
  beforeWrite?: BeforeWrite<ApiTypes, string>;
  afterWrite?: AfterWrite<ApiTypes, string>;
}
