import { unlessMissing } from '../../api/ApiError';
import { DAY } from '../../api/calendarDate';
import type { Caller } from '../../api/contract';
import type { Id, Store } from '../../api/store/Store';
import { mapValues } from '../../manifest/json';
import type { Call } from '../Call';
import type { CoreHandler } from '../CoreHandler';
import type { Api } from '../generated';
import { findImporter } from './findImporter';
import { pacer } from './pacer';

/** Notes what an import has added, and gives the id by which it can be undone for a day. */
export async function keepReceipt(
  call: Call,
  user: Caller,
  importer: string,
  added: Record<string, Set<Id>>,
): Promise<string> {
  const { importReceipt } = (await call.store('core', user)) as unknown as Store<Api['models']>;
  const now = call.surroundings.now.getTime();
  for (const { id } of await importReceipt.find({ where: { expiresAt: { lt: now } } }))
    await importReceipt.remove(id);
  return (
    await importReceipt.insert({ importer, added: mapValues(added, (ids) => [...ids]), expiresAt: now + DAY })
  ).id;
}

export const undoImport: CoreHandler<'undoImport'> = async ({ call, user, store, body }) => {
  const { importer, added } = await store.importReceipt.get(body.receipt);
  const records = await call.store((await findImporter(call, user, importer)).plugin.id, user);
  const pause = pacer();
  for (const [model, ids] of Object.entries(added)) {
    for (const id of ids ?? []) {
      await pause();
      // It may have gone with its parent, or been deleted by hand.
      await unlessMissing(Promise.resolve(records[model]?.remove(id)));
    }
  }
  await store.importReceipt.remove(body.receipt);
};
