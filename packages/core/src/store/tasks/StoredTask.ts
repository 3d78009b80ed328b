import { foldText } from '../../api/foldText';
import { newId } from '../../api/newId';
import { plainRow, type Row } from '../Driver';

/** Tasks that wait or run. A row's owner is its lane, and `created` the time at which it may next be claimed. */
export const QUEUE = 'core/$queue';

/** Tasks that have left the queue. A row's owner is its shelf, and `created` the time at which it came there. */
export const TASK_LOG = 'core/$taskLog';

/** `runs` has the runs of jobs that need no attention, and `held` what a restore has found waiting. */
export type Shelf = 'done' | 'runs' | 'failed' | 'held';

/** In milliseconds. A claim that is not renewed within it is taken for a crash. */
export const LEASE = 15_000;

export interface StoredTask {
  format: 1;
  id: string;
  plugin: string;
  kind: 'task' | 'trigger' | 'job' | 'mail';
  /** Its key in the manifest. Mail has none. */
  name: string;
  payload?: unknown;
  /** The account whose call caused it. */
  by?: string;
  /** How many triggers lie between it and a call that somebody made. */
  depth: number;
  queuedAt: number;
  attempts: number;
  /** Why the last attempt failed. */
  error?: string;
  /** While it runs: tells this attempt from any that has taken over. */
  claim?: string;
  /** How many files it keeps, under `fileId`. */
  files?: number;
  /** Of a job: the pattern and zone that its time was worked out from. */
  schedule?: string;
  /** What would have been sent, where nothing is. */
  shown?: string;
  /** Of one that is held: its row's id and time in the queue. */
  place?: Pick<Row, 'id' | 'created'>;
}

export type NewTask = Pick<StoredTask, 'plugin' | 'kind' | 'name'> & Partial<StoredTask>;

export const newTask = (task: NewTask, now: Date): StoredTask => ({
  format: 1,
  id: newId(),
  depth: 0,
  queuedAt: now.getTime(),
  attempts: 0,
  ...task,
});

/** Each has its own share of the workers, so that one that hangs holds up no other. */
export const laneOf = ({ plugin, kind, name }: NewTask): string => `${plugin}/${kind}/${name}`;

export const fileId = ({ id }: StoredTask, index: number): string => `task ${id} ${index}`;

export const taskIn = ({ data }: Row): StoredTask => data as unknown as StoredTask;

/** In milliseconds. */
export const timeOf = ({ created }: Row): number => Math.floor(created / 1000);

const rowAt = (owner: string, id: string, task: StoredTask, time: number): Row => ({
  ...plainRow(owner, id, JSON.parse(JSON.stringify(task)) as object),
  created: time * 1000,
  text: foldText([task.plugin, task.name, task.error, task.id].join('\n')),
});

export const queueRow = (task: StoredTask, dueAt: number, id = task.id): Row =>
  rowAt(laneOf(task), id, task, dueAt);

export const logRow = (shelf: Shelf, task: StoredTask, now: number): Row => rowAt(shelf, task.id, task, now);
