import type { Audience } from '../api/audience';
import { DAY } from '../api/calendarDate';
import type { ApiTypes, Caller, SeedContext } from '../api/contract';
import type { Write as WriteOf } from '../api/hooks';
import type { MailOutcome } from '../api/Mailer';
import type { Notice, Notify } from '../api/Notice';
import type { Model, PluginCode } from '../api/PluginCode';
import type { ModelStore, Store } from '../api/Store';
import type { EnqueueOptions, Tasks } from '../api/TaskQueue';
import type { JsonObject } from '../manifest/json';
import type { Row, Transaction } from './Driver';
import type { NewTask } from './tasks/StoredTask';

export interface Write {
  operation: WriteOf<unknown>['operation'];
  before?: JsonObject;
  after?: JsonObject;
}

export type OutcomeListener = (outcome: MailOutcome) => Promise<unknown>;

export interface Enqueued extends EnqueueOptions {
  task: NewTask;
  files?: Uint8Array<ArrayBuffer>[];
  /** Of a mail. A function cannot be stored, so this instance makes the first attempt. */
  listener?: OutcomeListener;
}

/** Who must hear of the writes to each table, and what is to follow them. */
export class Changes {
  readonly audiences = new Map<string, Set<string> | 'all'>();
  /** While a resource's action runs: its table and key, and for each of its records whether history has it yet. */
  action?: { table: string; key: string; isNoted: Map<string, boolean> };
  /** Stored as the call's last step. Core's own also name the field of an assignment, or the comment of a mention. */
  readonly notices: [sender: StoreContext, notice: Notice & { field?: string; comment?: string }][] = [];
  /** Stored likewise. */
  readonly tasks: Enqueued[] = [];
  /** The first and the last write to each record of a model that has triggers. */
  readonly watched = new Map<
    string,
    { context: StoreContext; model: string; row: Row; first: Write; last: Write }
  >();

  add(table: string, audience: Audience): void {
    const known = this.audiences.get(table) ?? new Set<string>();
    this.audiences.set(table, audience === 'all' ? audience : known);
    if (known !== 'all' && audience !== 'all') for (const entry of audience) known.add(entry);
  }
}

/** What a call that reaches sources has of them. */
export interface Sources {
  /** Nothing may be sent that cannot be taken back. */
  isRehearsal: boolean;
  /** Something has been, so the call must not run again. */
  readonly hasSent: boolean;
  recordsOf: (context: StoreContext, name: string) => ModelStore<JsonObject, JsonObject>;
}

export interface StoreContext extends Omit<SeedContext<ApiTypes>, 'store' | 'options'> {
  plugin: PluginCode;
  transaction: Transaction;
  sources?: Sources;
  /** Absent in migrations and app-wide seeds, which reach every record that is not private. */
  user?: Caller;
  changes: Changes;
  /** The same call in another plugin's data, unless that plugin is off. */
  open: (pluginId: string) => Promise<StoreContext | undefined>;
  /** The models' rules are passed. */
  isUnrestricted?: boolean;
  /** Seeds write. They may link to what comes later and set `auto` fields, and they leave no history. */
  isSeeding?: boolean;
  /** Makes the store that a hook gets, and counts how deep in hooks this one is. */
  hooks?: { storeFor: (context: StoreContext) => Store<ApiTypes['models']>; depth: number };
  /** Blobs that the caller has put in a record through this store, and so may put in another, even after delivery. */
  attachedBlobs?: Set<string>;
  /** In bytes. Seeds are given none, since a user who is at it must still be able to open an app. */
  fileQuota?: number;
  /** Is awaited before more records are loaded than a reply may hold, and may throw to prevent it. */
  beforeLongRead?: () => Promise<void>;
}

export const notifyFrom =
  (context: StoreContext): Notify =>
  async (notice) =>
    void context.changes.notices.push([context, notice]);

export const tasksFrom = ({ changes, plugin, user }: StoreContext): Tasks => ({
  enqueue: async (name, payload, options) =>
    void changes.tasks.push({
      ...options,
      task: { plugin: plugin.id, kind: 'task', name, payload: structuredClone(payload), by: user?.id },
    }),
});

/** The store's own table in each plugin, for formats, seeds and counters. */
export const STATE = '$state';

/** Its table for the history of all of a plugin's records. */
export const HISTORY = '$history';

/** Removed records can be restored until this instant has passed them. */
export const removalCutoff = ({ now }: Pick<StoreContext, 'now'>): number => now.getTime() - DAY;

export const tableOf = ({ plugin }: Pick<StoreContext, 'plugin'>, name: string): string =>
  `${plugin.id}/${name}`;

export const modelOf = ({ plugin }: Pick<StoreContext, 'plugin'>, name: string): Model =>
  plugin.models[name] as Model;

/** The models whose records we keep ourselves. */
export const storedModels = ({ plugin }: Pick<StoreContext, 'plugin'>): [string, Model][] =>
  Object.entries(plugin.models).filter(([, { origin }]) => !origin);

/** The user whom the rules hold, if any. */
export const ruledUser = ({ user, isUnrestricted }: StoreContext): Caller | undefined =>
  isUnrestricted ? undefined : user;

/** The context for another plugin's models, as restricted as this one. */
export async function contextIn(context: StoreContext, pluginId: string): Promise<StoreContext | undefined> {
  if (pluginId === context.plugin.id) return context;
  const other = await context.open(pluginId);
  return other && { ...context, plugin: other.plugin, attachedBlobs: new Set() };
}
