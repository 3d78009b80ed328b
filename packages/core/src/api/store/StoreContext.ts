import type { Model, PluginCode } from '../PluginCode';
import type { Transaction } from './Driver';

/** Who must hear of the writes to each table: user ids, or everyone. */
export class Changes {
  readonly audiences = new Map<string, Set<string> | 'all'>();

  add(table: string, users: string[] | 'all'): void {
    const known = this.audiences.get(table) ?? new Set<string>();
    this.audiences.set(table, known === 'all' || users === 'all' ? 'all' : new Set([...known, ...users]));
  }
}

export interface StoreContext {
  plugin: PluginCode;
  transaction: Transaction;
  /** Absent in migrations and app-wide seeds, which reach every record that is not private. */
  userId?: string;
  now: Date;
  changes: Changes;
  /** Blobs that the caller has put in a record through this store, and so may put in another, even after delivery. */
  attachedBlobs?: Set<string>;
}

export const tableOf = ({ plugin }: Pick<StoreContext, 'plugin'>, name: string): string =>
  `${plugin.id}/${name}`;

export const modelOf = ({ plugin }: Pick<StoreContext, 'plugin'>, name: string): Model =>
  plugin.models[name] as Model;
