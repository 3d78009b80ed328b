import type { BackendApp } from '../api/PluginCode';
import { SESSION_CHANGE, type Connection, type ConnectionEvents } from '../api/Connection';
import { createBackend } from '../services/createBackend';
import { createMirage } from './createMirage';
import { MirageDriver } from './MirageDriver';

type Announcement = [table: string, audience: Set<string> | 'all'][];

/** A tab that has changed the password gets this long to pass its new token to the others. */
const TOKEN_HANDOVER = 1000;

/** Runs every plugin's API in this tab, on storage that it shares with the app's other tabs. */
export function connectMockBackend(appId: string, app: BackendApp, events: ConnectionEvents): Connection {
  const mirage = createMirage();
  const driver = new MirageDriver(mirage, {
    databaseName: `${appId}:data`,
    onMemoryOnly: events.onMemoryOnly,
  });
  const otherTabs = new BroadcastChannel(`${appId}:changes`);

  function hear(announcement: Announcement): void {
    const userId = events.currentUserId();
    const tables = announcement
      .filter(([, audience]) => audience === 'all' || audience.has(userId))
      .map(([table]) => table);
    if (tables.length > 0) events.onChange(tables);
    if (tables.includes(SESSION_CHANGE)) setTimeout(events.onMissed, TOKEN_HANDOVER);
  }
  otherTabs.addEventListener('message', ({ data }: MessageEvent<Announcement>) => hear(data));

  mirage.mount(
    createBackend({
      app,
      driver,
      samples: true,
      announce({ audiences }) {
        otherTabs.postMessage([...audiences]);
        hear([...audiences]);
      },
    }),
  );
  return { fetch: (path, init) => mirage.fetch(path, init) };
}

/** An empty store that lasts as long as the process. */
export const createMemoryDriver = (): MirageDriver => new MirageDriver(createMirage());
