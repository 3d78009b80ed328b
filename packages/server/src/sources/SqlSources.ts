import { ApiError, type PluginCode, type ResolvedSource, type Source } from '@dashloom/core/internal/server';
import type { SqlSource } from './sql/SqlSource';

/** The databases that plugins name. Each is opened at its first use, so that one that is away cannot stop the start. */
export class SqlSources {
  private readonly env: NodeJS.ProcessEnv;
  private readonly opened = new Map<string, Promise<SqlSource>>();

  constructor(env: NodeJS.ProcessEnv) {
    this.env = env;
  }

  async open({ id, sources }: PluginCode, key: string): Promise<Source> {
    const entry = sources?.[key] as ResolvedSource;
    const { urlFrom = '', schema, timeLimit } = entry;
    const url = this.env[urlFrom]?.trim();
    if (!url)
      throw new ApiError(
        503,
        'sourceUnset',
        `Set the environment variable ${urlFrom} to the database of "${id}", and start the server again.`,
      );
    // Plugins on one database share its connections, and so does a plugin that `dev` has loaded anew.
    const identity = JSON.stringify([url, schema, timeLimit]);
    if (!this.opened.has(identity)) this.opened.set(identity, this.connect(url, entry));
    return this.opened.get(identity) as Promise<SqlSource>;
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.opened.values()].map(async (source) => (await source).close()));
  }

  private async connect(url: string, entry: ResolvedSource): Promise<SqlSource> {
    const [{ openDialect }, { SqlSource }] = await Promise.all([
      import('./sql/openDialect'),
      import('./sql/SqlSource'),
    ]);
    const dialect = await openDialect(url, entry.timeLimit).catch((error: Error) => {
      throw new ApiError(503, 'sourceUnset', `${entry.urlFrom}: ${error.message}`);
    });
    return new SqlSource(dialect, entry);
  }
}
