import { mapValues, type ResolvedApp, type ResolvedPlugin } from '@dashloom/core/internal';
import { Code, exportDefault, importFrom, lazyDefault, lazyImport, toSource, virtualId } from './code';

/** Mirage with every endpoint's address. A plugin's handlers and models join on its first call. */
export function backendModule({ id, plugins, search }: ResolvedApp): string {
  const app = {
    search,
    plugins: mapValues(plugins, (plugin) => ({
      endpoints: plugin.endpoints,
      load: lazyDefault(virtualId('api', plugin.id)),
    })),
  };
  const connect = new Code(`(events) => connectMockBackend(${toSource(id)}, ${toSource(app)}, events)`);
  return importFrom('{ connectMockBackend }', '@dashloom/core/internal/mock') + exportDefault(connect);
}

export function apiModule({ id, options, models, handlers, seed }: ResolvedPlugin): string {
  const code = {
    id,
    options,
    models: mapValues(models, ({ migrations = {}, ...model }) => ({
      ...model,
      migrations: mapValues(migrations, ({ rename, module }) => ({ rename, load: lazyImport(module) })),
    })),
    validators: new Code('validators'),
    handlers: handlers ? new Code('handlers') : {},
    loadSeed: lazyImport(seed),
  };
  return (
    importFrom('validators', virtualId('validators', id)) +
    (handlers ? importFrom('* as handlers', handlers) : '') +
    exportDefault(code)
  );
}
