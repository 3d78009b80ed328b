import { spawnSync } from 'node:child_process';
import { loadProject } from '@dashloom/core/internal';
import { testPlugin } from '@dashloom/core/testing';
import { expect, it } from 'vitest';
import type { Api } from '../v1/library/src/api/generated';
import { fixture } from './fixtures';

// e2e/compatibility.spec.ts validates and builds them, and uses the screens.

it("resolves each key of the first release's configs as it did then", () => {
  const { app, texts } = loadProject(fixture('app.json'));
  expect(app).toMatchObject({
    id: 'town-library',
    brand: { title: 'Town Library', footer: { text: 'Open on weekdays' } },
    home: '/library/books',
    notFound: '/library/lost',
    shortcuts: ['library', 'todo'],
    publicPath: '/town/',
    backend: {
      kind: 'server',
      trustProxy: 1,
      signUp: { enabled: true, roles: ['user'] },
      limits: { jsonBytes: 200_000, jsonDepth: 32, fileBytes: 1_000_000, signInAttempts: 20 },
    },
    languages: [{ code: 'en' }, { code: 'tr' }, { code: 'de', name: 'Deutsch' }],
    plugins: { library: { basePath: '/library', options: { loanDays: 21 } } },
  });
  expect(Object.keys(app.plugins)).toEqual(['core', 'todo', 'library']);
  expect(app.routes.map(({ id }) => id)).not.toContain('library/closed');
  expect([texts.library.en.title, texts.library.de.title, texts.core.de['common.search']]).toEqual([
    'Our books',
    'Bücher',
    'Suchen',
  ]);
  expect(loadProject(fixture('remote.json')).app.backend).toMatchObject({
    kind: 'remote',
    url: 'https://api.example.com/v1',
    events: false,
  });
});

it("type-checks the first release's plugin", () => {
  const { status, stdout } = spawnSync('npx', ['tsc', '--project', fixture('tsconfig.json')], {
    encoding: 'utf8',
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});

it("answers with the first release's handlers, seeds, migrations and importer", async () => {
  const mails: unknown[] = [];
  const { admin, staff, guest } = await testPlugin<Api>(fixture('library/plugin.json'), {
    now: () => new Date('2026-01-06T12:00:00Z'),
    sendMail: (mail) => void mails.push(mail),
  });
  const query = { id: 'emma' };
  expect(await staff.call('book', { query })).toMatchObject({ title: 'Emma', pages: 474, binding: 'soft' });
  await expect(guest.call('books')).rejects.toMatchObject({ status: 401 });

  const picture = { name: 'a.png', type: 'image/png', bytes: new Uint8Array([137, 80, 78, 71]) };
  const cover = await admin.call('upload', { body: picture });
  await admin.call('updateBook', { body: { ...query, cover: cover.id } });
  expect(await staff.call('cover', { query: cover })).toEqual(picture);
  await expect(staff.call('updateBook', { body: { ...query, version: 1 } })).rejects.toMatchObject({
    status: 409,
  });
  await admin.call('removeBook', { query });
  expect(await admin.call('count')).toEqual({ count: 1 });
  await admin.call('restoreBook', { query });
  await admin.call('replaceBook', { query, body: { title: 'Emma', pages: 400 } });

  await admin.call('lend', { body: { bookId: 'emma', email: 'staff@example.com' } });
  expect(await staff.call('loans')).toMatchObject({ items: [{ due: '2026-01-20' }], total: 1 });
  expect(mails).toMatchObject([{ to: ['staff@example.com'], subject: 'Emma' }]);
  await expect(
    admin.call('lend', { body: { bookId: 'emma', email: 'no@example.com' } }),
  ).rejects.toMatchObject({ fields: { email: { code: 'unknownReader' } } });

  expect(
    await admin.importFile({ name: 'a.csv', bytes: 'Name,Pages\nİnce Memed,436\n,7\nEMMA,1' }),
  ).toMatchObject({
    added: 1,
    skipped: [{ at: 3, reason: 'It has no title.' }, { at: 4 }],
  });
  expect(String(Buffer.from((await admin.call('exportBooks')).bytes))).toContain(
    'Emma,400\r\nİnce Memed,436',
  );
  expect(await admin.call('pagesByBinding')).toMatchObject({ soft: 836 });
  expect(await (await staff.fetch('/api/search?q=ince')).json()).toMatchObject([{ title: 'İnce Memed' }]);
  expect((await staff.call('purchasesList')).items).toMatchObject([{ subject: 'Atlases', cost: 120.5 }]);
  expect(await guest.call('exchange', { body: { card: '0417' } })).toHaveProperty('access_token');
});
