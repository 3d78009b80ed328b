import {
  IDBFactory,
  IDBKeyRange,
  IDBCursor,
  IDBDatabase,
  IDBIndex,
  IDBObjectStore,
  IDBRequest,
  IDBTransaction,
} from 'fake-indexeddb';
import { expect, it, vi } from 'vitest';
import { createMirage } from '../../packages/core/src/browser/createMirage';
import { MirageDriver } from '../../packages/core/src/browser/MirageDriver';
import { wasLastUsed } from '../../packages/core/src/shell/runtime/followProviders';
import { takeRouterState } from '../../packages/core/src/shell/openid/returnAddress';
import { DraftStorage } from '../../packages/core/src/client/DraftStorage';
import { apiOf, expectWhole, goBackTo } from './expectWhole';
import { fillIndexedDb, indexedDbDump, readJson, storedInBrowser } from './fixtures';

// e2e/compatibility.spec.ts opens the app itself on the same store.
const { madeAt, withProvider } = readJson('browser/webStorage.json');

it("opens the first release's IndexedDB whole", async () => {
  const globals = {
    IDBKeyRange,
    IDBCursor,
    IDBDatabase,
    IDBIndex,
    IDBObjectStore,
    IDBRequest,
    IDBTransaction,
    indexedDB: new IDBFactory(),
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  goBackTo(madeAt);
  const dump = indexedDbDump();
  await fillIndexedDb(dump);
  const onMemoryOnly = vi.fn();
  const driver = new MirageDriver(createMirage(), { databaseName: dump.name, onMemoryOnly });
  await expectWhole(
    { app: apiOf('stored.json'), driver, samples: true, announce: () => undefined },
    storedInBrowser(),
  );
  expect(onMemoryOnly).not.toHaveBeenCalled();
});

it("reads the first release's notes on a sign-in through a provider", () => {
  for (const [name, items] of Object.entries<object>(withProvider))
    vi.stubGlobal(name, { getItem: (key) => items[key] ?? null, removeItem: () => undefined });
  expect(['library/card', 'auth-auth0'].map((provider) => wasLastUsed('dashloom', provider))).toEqual([
    true,
    false,
  ]);
  expect(takeRouterState()).toEqual({ from: '/apps/library/books?q=emma' });
});

it('reads the text that the second release kept from an ended session', () => {
  const items = readJson('v2/unsaved.json');
  vi.stubGlobal('localStorage', { ...items, getItem: (key) => items[key] ?? null });
  vi.stubGlobal('addEventListener', () => undefined);
  expect(DraftStorage.of('dashloom', 'staff').kept()).toMatchObject([
    { editor: 'sales-desk/deals', texts: [{ label: 'Name', text: 'Half a roof' }] },
  ]);
});
