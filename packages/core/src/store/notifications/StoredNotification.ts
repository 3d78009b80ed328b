import type { Notice } from '../../api/Notice';
import type { Id, ModelStore } from '../../api/Store';
import { ModelRecords } from '../ModelRecords';
import type { StoreContext } from '../StoreContext';

/** A record of core's model "notification". No call takes one, so its schema leaves the checking to this type. */
export interface StoredNotification extends Omit<Notice, 'to' | 'record'> {
  id: string;
  plugin: string;
  at: string;
  /** The account that caused it, unless that is its reader. */
  by?: string;
  isRead: boolean;
  /** Its reader wants it by mail too, and that has not been written yet. */
  awaitsMail?: boolean;
  /** The records that it is about. Of a great many, it has only some. */
  model?: string;
  ids: Id[];
  count: number;
  /** Of an assignment: the field that its reader was put in. */
  field?: string;
  /** Of a mention. */
  comment?: string;
}

export type Draft = Omit<StoredNotification, 'id'>;

/** The notifications of the context's user. */
export const notificationsIn = (core: StoreContext): ModelStore<StoredNotification, Draft> =>
  new ModelRecords(core, 'notification') as unknown as ModelStore<StoredNotification, Draft>;
