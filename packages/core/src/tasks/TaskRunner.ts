import { ApiError } from '../api/ApiError';
import { HOUR } from '../api/wallClock';
import { Call, surroundingsOf } from '../dispatch/Call';
import { causeInWords } from '../dispatch/causeInWords';
import { reportTo, type Host } from '../dispatch/Host';
import type { Row, Transaction } from '../store/Driver';
import type { OutcomeListener } from '../store/StoreContext';
import { LEASE, QUEUE, taskIn, timeOf } from '../store/tasks/StoredTask';
import { Cutoff } from './Cutoff';
import type { Ending } from './Ending';
import { lanesOf, type Lane } from './lanes';
import { perform } from './perform';
import { claim, headsOf, isStillClaimed, prune, renew, settle, wasReplaced, type Attempt } from './queue';
import { NEXT_TICK, scheduleOf, tickAfter } from './schedule';

/** The longest sleep. It catches what no announcement has told of, and renews claims in time. */
const POLL_INTERVAL = LEASE / 3;
/** A database that was out of reach for so long may have let claims run out while their tasks still run. */
const STALL = LEASE - POLL_INTERVAL;
/** Writes that come close together share one look at the queue. */
const GATHERING = 100;
/** How long a stop waits for running tasks before it interrupts them. */
const GRACE = 5000;

interface Running extends Attempt {
  renewedAt: number;
  cutoff: Cutoff;
  ended: Promise<void>;
  /** Once it has ended, until that is stored. */
  ending?: Ending;
}

function sleep(time: number): { promise: Promise<void>; cancel: () => void } {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return {
    promise: new Promise((resolve) => (timer = setTimeout(resolve, time))),
    cancel: () => clearTimeout(timer),
  };
}

/** One instance's workers. The database is the queue, so any number of runners can share it. */
export class TaskRunner {
  private readonly host: () => Host;
  private readonly running = new Set<Running>();
  private steps: Promise<unknown> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private wakesAt = Infinity;
  private prunedAt = -Infinity;
  private reachedAt = Infinity;
  private stallEndedAt = -Infinity;
  /** A lane may have had more due than it had room for. Otherwise the next step waits, and so takes several at once. */
  private hasBacklog = false;
  private isStarted = false;

  constructor(host: () => Host) {
    this.host = host;
  }

  /** From now on it runs whatever is due, jobs too. */
  start(): void {
    this.isStarted = true;
    this.wakeIn(0);
  }

  /** Something has been enqueued. */
  wake(): void {
    this.wakeIn(GATHERING);
  }

  /** Runs the due tasks of these lanes and those that they cause, until none is left. It is for tests and commands. */
  async drain(wanted: (lane: Lane) => boolean = () => true): Promise<void> {
    for (;;) {
      if ((await this.inTurn(() => this.step(wanted))) === 0) continue;
      if (this.running.size === 0) return;
      // Claims must be renewed meanwhile.
      const { promise: late, cancel } = sleep(POLL_INTERVAL);
      await Promise.race([late, ...[...this.running].map(({ ended }) => ended)]).finally(cancel);
    }
  }

  /** Makes the first attempt at a mail that its call has stored as claimed. */
  async adopt(row: Row, listener: OutcomeListener): Promise<void> {
    const lane = (await lanesOf(this.host().app)).get(row.owner) as Lane;
    await this.begin(row, lane, listener).ended;
    await this.inTurn(() => this.step(() => false));
  }

  /** What has not ended in a few seconds goes back to the queue. Mail is waited for, or it might go out twice. */
  async stop(): Promise<void> {
    this.isStarted = false;
    clearTimeout(this.timer);
    await this.steps;
    if (this.running.size === 0) return;
    const interruption = setTimeout(() => this.running.forEach(({ cutoff }) => cutoff.stop()), GRACE);
    await this.drain(() => false).catch((error: unknown) => this.report(error));
    clearTimeout(interruption);
  }

  private now(): number {
    return (this.host().now?.() ?? new Date()).getTime();
  }

  /** The time, read when the database has just answered. */
  private reached(): number {
    const now = this.now();
    if (now - this.reachedAt >= STALL) this.stallEndedAt = now;
    return (this.reachedAt = now);
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.steps.then(work);
    this.steps = result.catch(() => undefined);
    return result;
  }

  /** A database that is away or full says so elsewhere, and the next step tries again. */
  private report(error: unknown): void {
    if (!(error instanceof ApiError))
      reportTo(this.host(), 'The queue of tasks could not be worked on.', error);
  }

  private wakeIn(delay: number): void {
    if (!this.isStarted || performance.now() + delay >= this.wakesAt) return;
    clearTimeout(this.timer);
    this.wakesAt = performance.now() + delay;
    this.timer = setTimeout(() => {
      void this.inTurn(async () => {
        this.wakesAt = Infinity;
        return this.isStarted ? this.step(() => true) : 0;
      })
        .catch((error: unknown) => this.report(error))
        .then((wait) => this.wakeIn(Math.max(wait ?? POLL_INTERVAL, this.hasBacklog ? 0 : GATHERING)));
    }, delay);
  }

  private inQueue<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    return this.host().driver.transaction(work, { locksRows: true });
  }

  private begin(row: Row, lane: Lane, listener?: OutcomeListener): Running {
    const [startedAt, cutoff] = [this.now(), new Cutoff()];
    const running: Running = {
      row,
      lane,
      startedAt,
      renewedAt: timeOf(row) - LEASE,
      cutoff,
      ended: perform(this.host(), taskIn(row), lane, cutoff, listener).then(async (ending) => {
        running.ending = ending.outbox?.length ? await this.settleWithOutbox(running, ending) : ending;
        // Those that end close together share a commit.
        const isLast = ![...this.running].some((other) => other.row.owner === row.owner && !other.ending);
        this.wakeIn(this.hasBacklog ? (isLast ? 0 : GATHERING / 4) : GATHERING);
      }),
    };
    this.running.add(running);
    return running;
  }

  /** Gives what is left for the next step to store: nothing that counts once the claim has gone. */
  private async settleWithOutbox(attempt: Attempt, ending: Ending): Promise<Ending> {
    const surroundings = {
      ...surroundingsOf(this.host()),
      mayWrite: true,
      taskDepth: taskIn(attempt.row).depth,
    };
    try {
      await Call.run(surroundings, async (call) => {
        const { transaction } = call;
        const isClaimed = await isStillClaimed(transaction, attempt.row);
        if (!isClaimed && !(await wasReplaced(transaction, attempt.row))) return;
        for (const send of ending.outbox ?? []) await send(call);
        if (isClaimed) await settle(transaction, attempt, ending, this.now());
      });
      return {};
    } catch (error) {
      this.report(error);
      return { error: causeInWords(error) };
    }
  }

  /** Gives a job its row if it has none, or one from another schedule. */
  private async schedule(key: string, lane: Lane, head: Row | undefined): Promise<boolean> {
    const isCurrent = (row?: Row): boolean =>
      !!row && (!!taskIn(row).claim || taskIn(row).schedule === scheduleOf(lane));
    const tick = isCurrent(head) ? undefined : tickAfter(lane, this.now());
    if (!tick) return false;
    await this.host().driver.transaction(async (transaction) => {
      if (!isCurrent(await transaction.get(QUEUE, key, NEXT_TICK))) await transaction.put(QUEUE, tick);
    });
    return true;
  }

  /** Stores what has ended, renews claims and makes new ones. Gives the time until there may be more to do. */
  private async step(wanted: (lane: Lane) => boolean): Promise<number> {
    const { app, driver } = this.host();
    const lanes = [...(await lanesOf(app))].filter(([, lane]) => wanted(lane));
    const heads = await driver.transaction(headsOf, { mostlyReads: true });
    for (const [key, lane] of lanes)
      if (lane.kind === 'job' && (await this.schedule(key, lane, heads.get(key)))) return 0;

    let now = this.reached();
    const ended = [...this.running].filter(({ ending }) => ending);
    const busy = [...this.running].filter(({ ending }) => !ending);
    const stale = busy.filter(({ renewedAt }) => now - renewedAt >= POLL_INTERVAL);
    const waiting = lanes.flatMap(([key, lane]) => {
      const head = heads.get(key);
      const room = lane.width - busy.filter(({ row }) => row.owner === key).length;
      return head && room > 0 ? { key, lane, room, wait: timeOf(head) - now } : [];
    });
    const due = waiting.filter(({ wait }) => wait <= 0);
    if (ended.length + stale.length + due.length === 0) {
      if (lanes.length > 0 && now - this.prunedAt > HOUR && !(await this.inQueue((each) => prune(each, now))))
        this.prunedAt = now;
      const renewals = busy.map(({ renewedAt }) => renewedAt + POLL_INTERVAL - now);
      return Math.min(POLL_INTERVAL, ...renewals, ...waiting.map(({ wait }) => wait));
    }

    const claimed = await this.inQueue(async (transaction) => {
      // The database may have kept this waiting, and a claim must count from now.
      now = this.reached();
      // After a stall, every instance has time to renew its claims, and this one too.
      const takesOver = now - this.stallEndedAt >= STALL;
      for (const attempt of ended)
        if (await isStillClaimed(transaction, attempt.row))
          await settle(transaction, attempt, attempt.ending as Ending, now);
      for (const { row } of stale) await renew(transaction, row, now);
      const taken: [Row, Lane][] = [];
      for (const { key, lane, room } of due)
        for (const row of await claim(transaction, key, room, now, takesOver)) taken.push([row, lane]);
      return taken;
    });
    for (const attempt of ended) this.running.delete(attempt);
    for (const attempt of stale) attempt.renewedAt = now;
    for (const [row, lane] of claimed) this.begin(row, lane);
    this.hasBacklog = due.some(({ lane, room }) => claimed.filter(([, own]) => own === lane).length === room);
    // With nothing done, another instance is taking what was due.
    return ended.length + stale.length + claimed.length > 0 ? 0 : GATHERING;
  }
}
