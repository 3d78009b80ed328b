import type { BackendApp } from '../api/PluginCode';
import type { Connection, ConnectionEvents } from '../api/Connection';
import { once } from '../api/once';
import { createBackend } from '../dispatch/createBackend';
import type { Host } from '../dispatch/Host';
import { createMirage } from './createMirage';
import { hearChanges, type Announcement } from './hearChanges';
import { MirageDriver } from './MirageDriver';

type Plugin = BackendApp['plugins'][string];

/** A build leaves out a plugin's endpoints until a path with one of its prefixes is asked for. */
type MockPlugin = Plugin & { prefixes?: string[] };

/** Unless a task is enqueued first. A short visit is spared their code. */
const WORKERS_DELAY = 60_000;

/** Runs every plugin's API in this tab, on storage that it shares with the app's other tabs. */
export function connectMockBackend(
  appId: string,
  app: BackendApp & { plugins: Record<string, MockPlugin> },
  events: ConnectionEvents,
  report?: Host['report'],
): Connection {
  const mirage = createMirage();
  const driver = new MirageDriver(mirage, {
    databaseName: `${appId}:data`,
    onMemoryOnly: events.onMemoryOnly,
  });
  const otherTabs = new BroadcastChannel(`${appId}:changes`);

  const hear = hearChanges(events);
  otherTabs.addEventListener('message', ({ data }: MessageEvent<Announcement>) => hear(data));

  // Firefox asks the user, so this waits until they have something to keep.
  let persisting: Promise<unknown> | undefined;
  const askToPersist = async (): Promise<boolean> => navigator.storage.persist();

  const loadRunner = once(async () => {
    const runner = new (await import('../tasks/TaskRunner')).TaskRunner(() => host);
    runner.start();
    return runner;
  });
  // Where its code cannot be fetched, the tasks wait for the next tab.
  const wake = (): void =>
    void loadRunner().then(
      (runner) => runner.wake(),
      () => undefined,
    );
  setTimeout(wake, WORKERS_DELAY);

  const host: Host = {
    app,
    driver,
    samples: true,
    report,
    workers: { wake, adopt: async (...mail) => (await loadRunner()).adopt(...mail) },
    announce({ audiences }) {
      // Plain HTTP has no `navigator.storage`.
      persisting ??= askToPersist().catch(() => undefined);
      otherTabs.postMessage([...audiences]);
      hear([...audiences]);
      if (audiences.has('core/$queue')) wake();
    },
  };
  mirage.mount(createBackend(host));

  async function mountFor(path: string): Promise<void> {
    for (const plugin of Object.values<MockPlugin>(app.plugins)) {
      if (!plugin.loadClient || !plugin.prefixes?.some((prefix) => path.startsWith(prefix))) continue;
      Object.assign(plugin, { endpoints: (await plugin.loadClient()).endpoints, loadClient: undefined });
      mirage.mount(createBackend(host));
    }
  }
  return { fetch: (path, init) => mountFor(path).then(() => mirage.fetch(path, init)) };
}

/** An empty store that lasts as long as the process. */
export const createMemoryDriver = (): MirageDriver => new MirageDriver(createMirage());
