import {
  createBackend,
  matchRoute,
  prepareAll,
  QUEUE,
  TaskRunner,
  type BackendApp,
  type Host,
  type Post,
  type Route,
  type RouteMatcher,
} from '@dashloom/core/internal/server';
import { withBackups } from './backups/withBackups';
import type { Database, ModelsByPlugin } from './database/Database';
import { logError } from './log';
import { nativeHasher } from './nativeHasher';
import { PresenceTracker } from './presence/PresenceTracker';
import { withPresence } from './presence/withPresence';
import { SqlSources } from './sources/SqlSources';
import { sendWebhook } from './webhooks/sendWebhook';

export interface ServiceOptions extends Pick<Host, 'samples' | 'demo' | 'report'> {
  database: Database;
  post?: Post;
  /** Where the addresses of sources and webhooks are. The process's own by default. */
  env?: NodeJS.ProcessEnv;
  /** The project's folder, which that of the backups is relative to. The working one by default. */
  root?: string;
}

/** Loads every plugin now, so that one that cannot load stops the start and not some later request. */
async function modelsOf({ plugins }: BackendApp): Promise<ModelsByPlugin> {
  const entries = Object.entries(plugins).map(async ([id, { load }]) => {
    try {
      const stored = Object.entries((await load()).models).filter(([, { origin }]) => !origin);
      return [id, Object.fromEntries(stored)] as const;
    } catch (error) {
      throw new Error(`The API of the plugin "${id}" cannot be loaded: ${(error as Error).message}`, {
        cause: error,
      });
    }
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** An app's API on a database, with its data brought up to date. It knows nothing of HTTP servers. */
export class Service {
  readonly database: Database;
  readonly presence: PresenceTracker;
  readonly workers = new TaskRunner(() => this.host);
  host: Host;
  match: RouteMatcher<Route> = () => undefined;
  private readonly root: string;
  private readonly sources: SqlSources;
  private readonly unfinished = new Set<Promise<unknown>>();

  private constructor(
    app: BackendApp,
    { database, env = process.env, root = '.', ...options }: ServiceOptions,
  ) {
    this.sources = new SqlSources(env);
    this.database = database;
    this.root = root;
    this.presence = new PresenceTracker(database);
    this.host = {
      report: logError,
      env: process.env,
      ...options,
      app,
      driver: database,
      hasher: nativeHasher,
      openSource: (plugin, key) => this.sources.open(plugin, key),
      announce: ({ audiences }) =>
        database.publish(
          [...audiences].map(([table, audience]) => [table, audience === 'all' ? audience : [...audience]]),
        ),
      track: (work) => this.track(work),
      sendWebhook: (request) => sendWebhook(env, request),
      workers: this.workers,
    };
  }

  /** Closes the database if it cannot start. */
  static async start(app: BackendApp, options: ServiceOptions): Promise<Service> {
    const service = new Service(app, options);
    await service.use(app).catch(async (error: unknown) => {
      await options.database.close();
      throw error;
    });
    return service;
  }

  /** Migrates and seeds for this code, and then answers with it. If that fails, nothing has changed. */
  async use(app: BackendApp): Promise<void> {
    const host = {
      ...this.host,
      app: withBackups(withPresence(app, this.presence), this.database, this.root),
    };
    await this.database.upgrade(await modelsOf(app), (transaction) => prepareAll(host, transaction));
    this.host = host;
    this.match = matchRoute(createBackend(host));
  }

  /** Takes a share of the queue's tasks and jobs from now on. A command that only changes data leaves them to a server. */
  async startWorkers(): Promise<void> {
    await this.database.listen({
      onChanges: (announcement) => announcement.some(([table]) => table === QUEUE) && this.workers.wake(),
      onGap: () => this.workers.wake(),
    });
    this.workers.start();
  }

  /** Keeps the database open until this work, which must not reject, is done. */
  track(work: Promise<unknown>): void {
    this.unfinished.add(work);
    void work.finally(() => this.unfinished.delete(work));
  }

  async close(): Promise<void> {
    this.presence.stop();
    await this.workers.stop();
    while (this.unfinished.size > 0) await Promise.all(this.unfinished);
    await this.sources.close();
    await this.database.close();
  }
}
