import { loadBackendApp, loadProject } from '@dashloom/core/internal';
import type { Host } from '@dashloom/core/internal/server';
import { expect, onTestFinished, vi } from 'vitest';
import { Call, surroundingsOf } from '../../packages/core/src/dispatch/Call';
import { fixture, type Stored, type StoredRow } from './fixtures';

export const apiOf = (config: string) =>
  loadBackendApp(loadProject(fixture(config)).app, (file) => import(/* @vite-ignore */ file));

/** Removed records, links and tokens all expire, so a test runs at the time that its fixture was made. */
export function goBackTo(instant: string) {
  vi.useFakeTimers({ now: new Date(instant), toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
}

/** Works with a plugin's store as a handler would. Without a user, it reaches all that is not private. */
function withStore<Result>(
  host: Host,
  table: string,
  userId: string | undefined,
  work: (model: any, blobs: any) => Promise<Result>,
) {
  const [plugin, model] = table.split('/');
  const user = userId ? { id: userId, name: '', email: '', avatar: '', role: [] } : undefined;
  return Call.run(surroundingsOf(host), async (call) => {
    const store = await call.store(plugin, user);
    return work(store[model], store.blobs);
  });
}

/** A later release may give a record more fields, and a user more records. */
async function expectRecords(host: Host, table: string, rows: StoredRow[]) {
  for (const owner of new Set(rows.map((row) => row.owner))) {
    const own = rows.filter((row) => row.owner === owner).toSorted((a, b) => a.created - b.created);
    const live = own.filter(({ removedAt }) => !removedAt);
    const ids = new Set(own.map(({ id }) => id));
    const searched = live.find(({ text }) => /\p{L}/u.test(text));
    const [found, hits] = await withStore(host, table, owner, async (model) => [
      await model.find(),
      searched && (await model.find({ search: /\p{L}+/u.exec(searched.text)![0] })),
    ]);
    expect(
      found.filter(({ id }) => ids.has(String(id))),
      `${table} of "${owner}"`,
    ).toMatchObject(live.map(({ data }) => data));
    if (searched)
      expect(
        hits.map(({ id }) => id),
        `a search in ${table}`,
      ).toContain(searched.data.id);
  }
}

/** Reads every stored record and file back through today's store, and restores the removed ones to read them too. */
export async function expectWhole(host: Host, { tables, files }: Stored) {
  const ofModels = Object.entries(tables).filter(([table]) => !table.includes('/$'));
  for (const [table, rows] of ofModels) await expectRecords(host, table, rows);

  const removed = ofModels.flatMap(([table, rows]) =>
    rows
      .filter(({ id, removedWith }) => removedWith === `${table.split('/')[1]}/${id}`)
      .map((row) => ({ table, ...row })),
  );
  expect(removed).not.toEqual([]);
  for (const { table, owner, data } of removed)
    await withStore(host, table, owner, (model) => model.restore(data.id));
  for (const [table, rows] of ofModels.filter(([, all]) => all.some(({ removedWith }) => removedWith)))
    await expectRecords(
      host,
      table,
      rows.map(({ removedAt: _at, ...row }) => row),
    );

  const read: Stored['files'] = {};
  for (const [table, rows] of Object.entries(tables).filter(([name]) => name.endsWith('/$blobs'))) {
    for (const { id, data } of rows) {
      const reader = data.holders[0]?.owner ?? data.uploader;
      const { bytes, ...file } = await withStore<any>(host, table, reader, (_model, blobs) => blobs.get(id));
      expect(file).toEqual({ name: data.name, type: data.type });
      read[id] = Buffer.from(bytes).toString('base64');
    }
  }
  expect(read).not.toEqual({});
  expect(read).toEqual(files);
}
