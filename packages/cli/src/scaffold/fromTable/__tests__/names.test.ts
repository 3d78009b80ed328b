import { expect, it } from 'vitest';
import { fieldNames, singular } from '../names';

it('makes a safe and distinct field name of any header', () => {
  const headers = [
    'ID',
    '__proto__',
    'toString',
    'a.b[0]',
    'Şehir adı',
    'الاسم',
    '',
    'Name',
    'name',
    'Name 2',
    '2024',
    '#',
  ];
  expect(fieldNames(headers).join(' ')).toBe(
    'sourceId proto sourceToString aB0 sehirAdi column6 column7 name name3 name2 field2024 number',
  );
});

it('names one record after the plugin', () => {
  const plurals = [
    'Deals',
    'Companies',
    'Boxes',
    'Movies',
    'Addresses',
    'Status',
    'News',
    'Crm',
    'Cms',
    'Cars',
  ];
  expect(plurals.map(singular).join(' ')).toBe('Deal Company Box Movie Address Status News Crm Cms Car');
});
