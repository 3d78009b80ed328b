import type { ApiTypes } from '../../api/contract';
import type { Records } from '../../api/resources/ResourceCall';
import { assertWithinLimit, type Limits } from '../../api/sizeLimit';
import type { Id, Store } from '../../api/store/Store';
import { mapValues } from '../../manifest/json';

type AnyStore = Store<ApiTypes['models']>;

/** A store that can only add, and lists what it has added by model, so that removing those takes everything back. */
export function addingStore(
  { blobs, ...models }: AnyStore,
  limits: Limits,
): { store: AnyStore; added: Record<string, Set<Id>> } {
  const added = mapValues(models, () => new Set<Id>());
  const adding = mapValues(models as Record<string, Records>, (records, name): Records => {
    const ids = added[name] as Set<Id>;
    const refuse = (): Promise<never> =>
      Promise.reject(
        new Error(`An import may only add records of "${name}", and change those that it has added.`),
      );
    return {
      ...records,
      async insert(draft) {
        const record = await records.insert(draft);
        ids.add(record.id as Id);
        return record;
      },
      update: (id, changes) => (ids.has(id) ? records.update(id, changes) : refuse()),
      replace: (id, draft) => (ids.has(id) ? records.replace(id, draft) : refuse()),
      remove: refuse,
      restore: refuse,
      deliver: refuse,
    };
  });
  const put: typeof blobs.put = async (file) => {
    assertWithinLimit(limits, 'file', file.bytes.length);
    return blobs.put(file);
  };
  return { store: { ...adding, blobs: { ...blobs, put } } as unknown as AnyStore, added };
}
