import { createHash, timingSafeEqual } from 'node:crypto';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { lastGoodRun, queueFigures, type Reply } from '@dashloom/core/internal/server';
import { BACKUP_JOB } from '../backups/withBackups';
import type { Service } from '../Service';
import { EXPOSITION_TYPE, gauge, metric, type Sample } from './exposition';
import { RequestTimes } from './RequestTimes';

const SHORTEST_TOKEN = 16;
/** In milliseconds: how often the event loop is tried. */
const RESOLUTION = 10;

/** Of one length whatever was sent, so that comparing takes the same time. */
const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Node gives the whole time between two tries, in nanoseconds. */
const lateBy = (interval: number): number => Math.max(0, interval / 1e6 - RESOLUTION) / 1000;

/** One instance's figures for Prometheus. This file is loaded only where they are turned on. */
export class Metrics {
  readonly requests = new RequestTimes();
  private readonly service: Service;
  private readonly expected: Buffer;
  private readonly loop = monitorEventLoopDelay({ resolution: RESOLUTION });

  constructor(service: Service, token: string) {
    if (token.length < SHORTEST_TOKEN || /[^!-~]/.test(token))
      throw new Error(
        `METRICS_TOKEN must have at least ${SHORTEST_TOKEN} ASCII characters and no space. \`openssl rand -hex 24\` makes one.`,
      );
    this.service = service;
    this.expected = digestOf(`Bearer ${token}`);
    this.loop.enable();
  }

  admits(authorization = ''): boolean {
    return timingSafeEqual(digestOf(authorization), this.expected);
  }

  async reply(openStreams: number): Promise<Reply> {
    const stored = await this.ofDatabase().catch(() => undefined);
    const parts = [
      this.requests.toText(),
      gauge('dashloom_event_streams', 'Open event streams.', openStreams),
      gauge('dashloom_database_up', 'Whether the database answered for these figures.', stored ? 1 : 0),
      ...(stored ?? []),
      ...this.ofProcess(),
    ];
    return { status: 200, headers: { 'Content-Type': EXPOSITION_TYPE }, body: parts.join('') };
  }

  stop(): void {
    this.loop.disable();
  }

  private ofDatabase(): Promise<string[]> {
    const { app, driver, now = () => new Date() } = this.service.host;
    return driver.transaction(
      async (transaction) => {
        const { counts, longestWait } = await queueFigures(transaction, app, now());
        const byState = Object.entries(counts).map(([state, count]): Sample => [count, { state }]);
        const backedUpAt = app.backend.backups && ((await lastGoodRun(transaction, 'core', BACKUP_JOB)) ?? 0);
        return [
          metric('gauge', 'dashloom_tasks', 'Tasks of all instances.', byState),
          gauge('dashloom_tasks_oldest_due_seconds', 'How long a due task has waited.', longestWait / 1000),
          gauge(
            'dashloom_backup_last_success_timestamp_seconds',
            'When a scheduled backup last ended well, or 0.',
            backedUpAt && backedUpAt / 1000,
          ),
        ];
      },
      { mostlyReads: true },
    );
  }

  /** By the names that dashboards for Node expect. */
  private ofProcess(): string[] {
    const { rss, heapUsed } = process.memoryUsage();
    const { user, system } = process.cpuUsage();
    const [usual, worst] = [lateBy(this.loop.percentile(99)), lateBy(this.loop.max)];
    this.loop.reset();
    return [
      gauge('process_resident_memory_bytes', 'Memory in use.', rss),
      gauge('nodejs_heap_size_used_bytes', 'The part of it that JavaScript holds.', heapUsed),
      metric('counter', 'process_cpu_seconds_total', 'Processor time.', [[(user + system) / 1e6]]),
      gauge('nodejs_eventloop_lag_p99_seconds', "The event loop's delay since the last scrape.", usual),
      gauge('nodejs_eventloop_lag_max_seconds', 'Its longest delay since the last scrape.', worst),
    ];
  }
}
