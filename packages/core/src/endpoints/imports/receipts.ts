import isEqual from 'fast-deep-equal';
import { ApiError, unlessMissing } from '../../api/ApiError';
import { DAY } from '../../api/calendarDate';
import type { Caller } from '../../api/contract';
import { pacer } from '../../api/pacer';
import type { Records } from '../../resources/operations/ResourceCall';
import type { Id, Store } from '../../api/Store';
import { mapValues, type JsonObject } from '../../manifest/json';
import type { Call } from '../../dispatch/Call';
import type { CoreHandler } from '../CoreHandler';
import type { Api } from '../generated';
import { findImporter } from './findImporter';
import { differences, type Writes } from './trackedStore';

/** Notes what an import has done, and gives the id by which it can be undone for a day. */
export async function keepReceipt(
  call: Call,
  user: Caller,
  importer: string,
  writes: Record<string, Writes>,
): Promise<string> {
  const { importReceipt } = (await call.store('core', user)) as unknown as Store<Api['models']>;
  const now = call.surroundings.now.getTime();
  for (const { id } of await importReceipt.find({ where: { expiresAt: { lt: now } } }))
    await importReceipt.remove(id);
  const receipt = await importReceipt.insert({
    importer,
    added: mapValues(writes, ({ added }) => [...added]),
    removed: mapValues(writes, ({ removed }) => [...removed]),
    changed: mapValues(writes, ({ changed }) =>
      [...changed].map(([id, states]) => ({ id, ...differences(states) })),
    ),
    expiresAt: now + DAY,
  });
  return receipt.id;
}

/** Puts the old values back. A record in which one of them has been edited since keeps them all, as they may go together. */
async function changeBack(records: Records, id: Id, before: JsonObject, after: JsonObject): Promise<boolean> {
  const current = await unlessMissing(records.get(id));
  if (!current) return true;
  const fields = Object.keys({ ...before, ...after });
  if (fields.some((field) => !isEqual(current[field], after[field]))) return false;
  await records.replace(id, {
    ...current,
    ...Object.fromEntries(fields.map((field) => [field, before[field]])),
  });
  return true;
}

export const undoImport: CoreHandler<'undoImport'> = async ({ call, user, store, body }) => {
  const { importer, added, removed = {}, changed = {} } = await store.importReceipt.get(body.receipt);
  const models = await call.store((await findImporter(call, user, importer)).plugin.id, user);
  const pause = pacer();
  let kept = 0;
  /** The rules may no longer allow it, or another record may have come to depend on it. */
  function keepIfRefused(error: unknown): void {
    if (!(error instanceof ApiError && [403, 409].includes(error.status))) throw error;
    kept += 1;
  }
  async function forEach<Entry>(
    byModel: Record<string, Entry[] | undefined>,
    undo: (records: Records, entry: Entry) => Promise<unknown>,
  ): Promise<void> {
    for (const [model, entries = []] of Object.entries(byModel)) {
      for (const entry of models[model] ? entries : []) {
        await pause();
        // It may have gone with its parent, or been deleted by hand.
        await unlessMissing(undo(models[model] as Records, entry)).catch(keepIfRefused);
      }
    }
  }

  await forEach(removed, (records, id) => records.restore(id));
  await forEach(changed, async (records, { id, before, after }) => {
    if (!(await changeBack(records, id, before, after))) kept += 1;
  });
  // From the last, since later records may refer to earlier ones.
  const lastFirst = Object.entries(added).map(([model, ids]) => [model, ids.toReversed()] as const);
  await forEach(Object.fromEntries(lastFirst), (records, id) => records.remove(id));
  await store.importReceipt.remove(body.receipt);
  return { kept };
};
