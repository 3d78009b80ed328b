import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { ApiError } from '../../api/ApiError';
import type { Caller } from '../../api/contract';
import type { ImportTarget } from '../../api/ImportHandler';
import { pacer } from '../../api/pacer';
import type { Call } from '../../dispatch/Call';
import { firingsOf } from '../../store/tasks/firings';
import type { ImportReport } from '../generated';
import { findImporter } from './findImporter';
import { ImportTransaction } from './ImportTransaction';
import { keepReceipt } from './receipts';
import { trackedStore, type TrackedStore } from './trackedStore';

type Refusal = ImportReport['refused'][number];

const ID_BYTES = 12;

/** Equal records in one file are all imported, each under an id of its own, unless as many are stored. */
function identifier({ storedKeys }: ImportTarget<unknown>): (key: string) => string | undefined {
  const stored = new Map<string, number>();
  for (const key of storedKeys) stored.set(key, (stored.get(key) ?? 0) + 1);
  const seen = new Map<string, number>();
  return (key) => {
    const count = (seen.get(key) ?? 0) + 1;
    seen.set(key, count);
    return count > (stored.get(key) ?? 0)
      ? bytesToHex(sha256(utf8ToBytes(`${count} ${key}`)).subarray(0, ID_BYTES))
      : undefined;
  };
}

interface Outcome {
  changed: ImportReport['changed'];
  refusals: Refusal[];
}

/** `updating` makes a match's changes. Without it, they are only listed. */
async function storeAll(
  target: ImportTarget<unknown>,
  records: unknown[],
  known: Refusal[],
  updating?: TrackedStore['updating'],
): Promise<Outcome> {
  const refusals = new Map(known.map((refusal) => [refusal.index, refusal]));
  const changed: Outcome['changed'] = [];
  const idFor = identifier(target);
  const pause = pacer();
  const indexes = [...records.keys()];
  for (const index of target.isNewestFirst ? indexes.toReversed() : indexes) {
    await pause();
    try {
      const id = idFor(target.keyOf(records[index]));
      if (refusals.has(index)) continue;
      const match = await target.match?.(records[index]);
      if (match?.changes.length) {
        await updating?.(match.update);
        changed.push({ index, changes: match.changes });
      } else if (id && !match) await target.add(records[index], id);
      else refusals.set(index, { index, code: 'duplicate', message: '' });
    } catch (error) {
      // A source that is busy or closed has found no fault with this record.
      if (!(error instanceof ApiError) || error.status >= 500 || error.code.startsWith('source')) throw error;
      const { code, message, fields, limit } = error;
      refusals.set(index, { index, code, message, fields, limit });
    }
  }
  const inOrder = (a: { index: number }, b: { index: number }): number => a.index - b.index;
  return { changed: changed.toSorted(inOrder), refusals: [...refusals.values()].toSorted(inOrder) };
}

export interface ImportRequest {
  importer: string;
  readRecords: () => Promise<unknown[]>;
  columns?: string[];
  /** Makes the changes to records that are stored already. */
  update?: boolean;
  /** Finds out what would happen, and stores nothing. */
  rehearse?: boolean;
}

/** Stores a file's records in the call's one transaction, but for those that are there already or are refused. */
export async function storeRecords(call: Call, user: Caller, request: ImportRequest): Promise<ImportReport> {
  const { plugin, importer } = await findImporter(call, user, request.importer);
  const earlier = call.recall<{ report: ImportReport; refusals: Refusal[] }>('import');
  if (earlier && request.rehearse) return earlier.report;

  const records = await request.readRecords();
  // A read-only API token's writes must be refused, and a call that reaches sources holds its own.
  if (!user.token?.readOnly && !call.sources)
    call.transaction = new ImportTransaction(call.transaction, {
      size: records.length,
      holdsWrites: !!request.rehearse,
    });
  const { app, now, today, timeZone } = call.surroundings;
  const { store, writes, updating } = trackedStore(await call.store(plugin.id, user), app.backend.limits);
  if (call.sources) call.sources.isRehearsal = !!request.rehearse;
  const { options } = plugin;
  const { resources } = (await plugin.loadResources?.()) ?? {};
  const context = {
    store,
    user,
    now,
    today,
    timeZone,
    options,
    resources,
    people: call.people,
    props: importer.props ?? {},
    columns: request.columns,
  };
  const target = await (await importer.load()).default(context);
  const known = earlier?.refusals ?? [];
  const { changed, refusals } = await storeAll(target, records, known, request.update ? updating : undefined);
  const report: ImportReport = {
    added: records.length - refusals.length - changed.length,
    updated: request.update ? changed.length : 0,
    changed,
    duplicates: refusals.filter(({ code }) => code === 'duplicate').map(({ index }) => index),
    refused: refusals.filter(({ code }) => code !== 'duplicate'),
  };

  const triggers = (await firingsOf(app, call.changes)).length;
  if (triggers > 0) report.triggers = triggers;

  // A record that was thrown out may have left a part of itself, so everything is done again without it.
  const thrownOut = refusals.filter(({ message }) => message);
  if (request.rehearse || (thrownOut.length > known.length && !call.sources?.hasSent))
    call.startOver('import', { report, refusals: thrownOut });
  return report.added + report.updated > 0
    ? { ...report, receipt: await keepReceipt(call, user, importer.id, writes) }
    : report;
}
