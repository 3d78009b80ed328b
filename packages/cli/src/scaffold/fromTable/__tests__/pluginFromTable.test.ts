import { mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { testPlugin } from '@dashloom/core/testing';
import { expect, it } from 'vitest';
import { workbookOf } from '../../../../../core/src/formats/tables/__tests__/workbookOf';
import { pluginFromTable } from '../pluginFromTable';
import { deals, infer } from './infer';

it('makes a resource of each sheet of a workbook, or of the one that is named', async () => {
  const { folder } = await infer(deals);
  const file = path.join(folder, 'shop.xlsx');
  const sheets = {
    Products: [
      ['SKU', 'Name', 'Price'],
      ['00123', 'Mug', { value: 1.25, format: '0.00 "€"' }],
    ],
    'Stock counts': [
      ['Day', 'Count'],
      [{ value: 45_351, format: 'd/m/yy' }, 4],
    ],
    New: [['Name'], ['Cup']],
    Readme: [['Made by Ada']],
  };
  writeFileSync(file, workbookOf(sheets));
  const from = (flags) => pluginFromTable({ id: 'shop', title: 'Shop', file, flags, backend: 'server' });
  const { files, report } = await from({});
  expect(report).toContain('The sheet "Readme" has only one row, and was left out.');
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), JSON.stringify(content));
  }
  const { admin } = await testPlugin(pathToFileURL(path.join(folder, 'plugin.json')));
  expect((await admin.call('mainList', {})).items).toMatchObject([{ sku: '00123', price: 1.25 }]);
  expect((await admin.call('stockCountsList', {})).items).toMatchObject([{ day: '2024-02-29', count: 4 }]);
  expect((await admin.call('sheet3List', {})).items).toMatchObject([{ name: 'Cup' }]);
  expect(Object.keys((await from({ sheet: 'stock counts' })).files['plugin.json'].resources)).toEqual([
    'main',
  ]);
});

it.each([
  ['the usual types', deals],
  [
    'awkward headers',
    'id,version,__proto__,constructor,a.b[0],الاسم,,Name,Name,2024,sort\n7,b,c,d,e,f,g,h,i,j,k\n',
  ],
  ['times and addresses', 'At,Seen,Site\n2024-01-31 14:30,2024-01-31T14:30+03:00,https://example.com\n'],
  ['no text', 'Size,Done\n1.5,yes\n2,no\n'],
  ['nothing to name a record', 'Done\nyes\nno\n'],
])('runs on the real core with %s', async (_name, text) => {
  const { folder, files, records } = await infer(text);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), JSON.stringify(content));
  }
  const { admin } = await testPlugin(path.join(folder, 'plugin.json'), { samples: false });
  expect(await (await admin.fetch('/api/deals')).json()).toEqual(
    records.map((record) => ({ ...record, id: expect.any(String), version: 1 })),
  );
});

it('takes 100,000 rows', async () => {
  const rows = Array.from({ length: 100_000 }, (_, row) => `Deal ${row},${row}.5,${(row % 28) + 1}/1/2024`);
  const { records } = await infer(['Name,Amount,Due', ...rows].join('\n'));
  expect(records).toHaveLength(100_000);
  expect(records.at(-1)).toEqual({ name: 'Deal 99999', amount: 99_999.5, due: '2024-01-12' });
});

it('names a file that is missing, or is a folder', async () => {
  await expect(infer('', { file: 'gone.csv' })).rejects.toThrow('gone.csv does not exist.');
  await expect(infer('', { file: tmpdir() })).rejects.toThrow('is a folder. Name a CSV file or a workbook.');
});
