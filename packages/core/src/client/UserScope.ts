import { notifyManager, QueryClient, type Query } from '@tanstack/react-query';
import { ApiError } from '../api/ApiError';
import type { Connection } from '../api/Connection';
import type { FileData } from '../api/Store';
import type { PluginClient } from './ClientApp';
import { readInPages } from './readInPages';
import { RepeatKeys } from './RepeatKeys';
import { sendRequest, type RequestInput } from './sendRequest';
import type { UnsavedWork } from './UnsavedWork';

// By default a reply waits for a timer, and often behind a frame, before it is rendered.
notifyManager.setScheduler((notify) => queueMicrotask(notify));

interface ScopeEffects {
  connection: Connection;
  isCrossOrigin: boolean;
  token: () => string | undefined;
  onRefused: () => void;
  unsaved: UnsavedWork;
}

/** Some of core's replies rest on other plugins' records. The bell's count, which is always on screen, says on whose. */
const restsOn = (plugins: Set<unknown>, name: unknown, reply: unknown): boolean =>
  name === 'search' ||
  name === 'notifications' ||
  !!(reply as { plugins?: string[] } | null)?.plugins?.some((id) => plugins.has(id));

/** Thrown in place of whatever would reach one user's screens after they have left. */
export class ScopeEnded extends Error {}

/** One user's calls and cached replies. The next user gets a new one, so nothing can carry over. */
export class UserScope {
  readonly userId: string;
  /** The plugins that have records in a source, where others write unannounced. */
  readonly unheard = new Set<string>();
  readonly queries = new QueryClient({
    defaultOptions: {
      queries: {
        // Writes are announced, so a reply is fresh until one is heard.
        staleTime: ({ queryKey }) => (this.unheard.has(queryKey[0] as string) ? 0 : Infinity),
        networkMode: 'always',
        retry: (failures, error) => failures < 2 && error instanceof ApiError && error.status === 0,
      },
    },
  });
  readonly unsaved: UnsavedWork;
  readonly repeats = new RepeatKeys();
  ended = false;
  private readonly effects: ScopeEffects;
  private readonly changed = new Set<string>();
  /** The tables that each call, as "<plugin>,<name>", has been seen to read. */
  private readonly reads = new Map<string, Set<string>>();
  private readonly values = new Map<() => unknown, unknown>();
  private writing = 0;

  constructor(userId: string, effects: ScopeEffects) {
    this.userId = userId;
    this.effects = effects;
    this.unsaved = effects.unsaved;
  }

  call(plugin: PluginClient, name: string, input: RequestInput = {}): Promise<unknown> {
    const sending = this.send(plugin, name, input);
    if (plugin.endpoints[name]?.takes !== 'file') return sending;
    return this.unsaved.whileUploading(() => [(input.body as FileData).name], sending);
  }

  private async send(plugin: PluginClient, name: string, input: RequestInput): Promise<unknown> {
    const endpoint = plugin.endpoints[name];
    if (!endpoint) throw new Error(`The plugin "${plugin.id}" declares no endpoint "${name}".`);
    const { connection, isCrossOrigin, token, onRefused } = this.effects;
    if (Object.values(plugin.resources ?? {}).some(({ source }) => source)) this.unheard.add(plugin.id);
    const writes = endpoint.method !== 'GET';
    this.assertOpen();
    const sentToken = token();
    // What was refused, or changed no table, may have changed something that the store does not hold.
    let changed = [plugin.id];
    const onTables = (tables: string[] | undefined): void => {
      const call = String([plugin.id, name]);
      if (writes) changed = tables?.[0] ? tables : changed;
      else if (tables) this.reads.set(call, new Set([...(this.reads.get(call) ?? []), ...tables]));
      else this.reads.delete(call);
    };
    const request = (key?: string, query = input.query): Promise<unknown> =>
      sendRequest(
        connection,
        endpoint,
        { ...input, query },
        { token: sentToken, minimal: writes, key, isCrossOrigin, onTables },
      );
    const isUpload = endpoint.takes === 'file';
    if (writes) this.writing++;
    try {
      const reply = await (writes
        ? this.repeats.send({ pluginId: plugin.id, name, input, isUpload }, request)
        : readInPages(input.query, (query) => request(undefined, query)));
      this.assertOpen();
      return reply;
    } catch (error) {
      // A change of password replaces the token while calls with the old one are under way.
      const isRefused = error instanceof ApiError && error.status === 401 && sentToken === token();
      if (isRefused && sentToken && !this.ended) onRefused();
      this.assertOpen();
      throw error;
    } finally {
      if (writes) {
        this.writing--;
        this.refresh(changed);
      }
    }
  }

  /** Has the next refresh ask for a call again, whichever tables have changed. */
  doubt(pluginId: string, name: string): void {
    this.changed.add(String([pluginId, name]));
  }

  /** Takes tables, and whole plugins. It waits for writes under way, or their previews would flicker back. */
  refresh(changes: string[]): void {
    for (const change of changes) this.changed.add(change.replace(/\/\$.*/, ''));
    if (this.writing > 0) return;
    const changed = [...this.changed];
    this.changed.clear();
    const plugins = new Set<unknown>(changed.map((change) => change.split('/')[0]));
    const isStale = ({ queryKey: [plugin, name], state }: Query): boolean => {
      const call = String([plugin, name]);
      const read = this.reads.get(call);
      if (changed.some((change) => change === plugin || change === call || read?.has(change))) return true;
      if (!plugins.has(plugin)) return plugin === 'core' && restsOn(plugins, name, state.data);
      // What a call under way or a refused one has read is not known.
      return (
        !read || read.has(plugin as string) || state.fetchStatus !== 'idle' || state.status !== 'success'
      );
    };
    const stale = new Set(this.queries.getQueryCache().findAll({ predicate: isStale }));
    const filters = { predicate: (query: Query) => stale.has(query) };
    // A first load that is under way may have read before the write, and invalidating alone would keep its reply.
    void this.queries.cancelQueries(filters).then(() => this.queries.invalidateQueries(filters));
  }

  /** What `create` made for this user. */
  valueFrom<Value>(create: () => Value): Value {
    if (!this.values.has(create)) this.values.set(create, create());
    return this.values.get(create) as Value;
  }

  end(): void {
    this.ended = true;
    this.queries.clear();
  }

  private assertOpen(): void {
    if (this.ended) throw new ScopeEnded();
  }
}
