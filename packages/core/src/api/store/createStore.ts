import type { ApiTypes } from '../contract';
import { createBlobStore } from './blobs';
import { ModelRecords } from './ModelRecords';
import type { Store } from './Store';
import type { StoreContext } from './StoreContext';

type Methods = Record<string, (...input: unknown[]) => Promise<unknown>>;

const modelMethods: (keyof ModelRecords)[] = [
  'find',
  'count',
  'get',
  'page',
  'aggregate',
  'insert',
  'update',
  'replace',
  'remove',
  'restore',
  'deliver',
];

/** A write reads first, so two that a handler starts at once would each overwrite the other. */
function inTurn(queue: { last: Promise<unknown> }, target: object, names = Object.keys(target)): Methods {
  const methods: Methods = {};
  for (const name of names) {
    methods[name] = (...input) => {
      const result = queue.last.then(() => (target as Methods)[name]?.(...input));
      queue.last = result.catch(() => undefined);
      return result;
    };
  }
  return methods;
}

/** A plugin's models and files, for one call. */
export function createStore(given: StoreContext): Store<ApiTypes['models']> {
  const context = { ...given, attachedBlobs: new Set<string>() };
  const queue = { last: Promise.resolve() };
  const store = {};
  // Most calls use one model.
  for (const name of [...Object.keys(context.plugin.models), 'blobs']) {
    let made: Methods | undefined;
    Object.defineProperty(store, name, {
      enumerable: true,
      get() {
        return (made ??=
          name === 'blobs'
            ? inTurn(queue, createBlobStore(context))
            : inTurn(queue, new ModelRecords(context, name), modelMethods));
      },
    });
  }
  return store as unknown as Store<ApiTypes['models']>;
}
