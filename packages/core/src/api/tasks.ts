import type { ApiTypes, Caller, SeedContext } from './contract';
import type { Write } from './hooks';
import type { Mailer, MailMessage, MailOutcome } from './Mailer';
import type { Notify } from './Notice';
import type { Store } from './Store';
import type { Tasks } from './TaskQueue';

/** What a task has inside `transaction`. */
export interface TaskTransaction<Api extends ApiTypes> extends SeedContext<Api> {
  mailer: Pick<Mailer<Store<Api['models']>>, 'isConfigured' | 'isDemo' | 'send'>;
  notify: Notify<keyof Api['models']>;
  tasks: Tasks;
}

/**
 * What a task, a job or a trigger's module receives. It runs outside any transaction, so each call of `store` is one of
 * its own, and passes the models' rules. What it gives `notify`, `mailer.send` and `tasks` is stored if it ends well.
 */
export interface TaskContext<Api extends ApiTypes, Payload = unknown> extends TaskTransaction<Api> {
  /** The same in every attempt, so that another system can tell a repeat. */
  id: string;
  payload: Payload;
  /** From 1. */
  attempt: number;
  isLastAttempt: boolean;
  /** Whose call caused it, and whose private records `store` reaches. A job has none. */
  user?: Caller;
  /** Aborted at the time limit, and when the server stops. */
  signal: AbortSignal;
  mailer: TaskTransaction<Api>['mailer'] & {
    /** Makes one attempt and waits for it. With `isReserved`, a handler has paid for its addresses with `reserve`. */
    sendNow(message: MailMessage, options?: { isReserved?: boolean }): Promise<MailOutcome>;
  };
  /** Stores all of the work's writes or none. Like a handler, the work may run again. */
  transaction: <Result>(work: (context: TaskTransaction<Api>) => Promise<Result>) => Promise<Result>;
}

/** A task's or a job's code. It runs at least once, and again later if it throws. */
export type TaskHandler<Api extends ApiTypes, Payload = unknown> = (
  context: TaskContext<Api, Payload>,
) => unknown;

/** A trigger's code. Its payload is the record as the call found it and left it. */
export type TriggerHandler<Api extends ApiTypes, Name extends keyof Api['models']> = TaskHandler<
  Api,
  Write<Api['models'][Name]['record']>
>;
