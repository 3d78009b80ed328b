import { zipSync } from 'fflate';
import { readXlsx } from 'hucre';
import { describe, expect, it, vi } from 'vitest';
import { writeWorkbook } from '../../writeWorkbook';
import { readColumns } from '../readColumns';
import { readTable } from '../readTable';
import { readOneSheet } from '../workbook/readSheets';
import { workbookOf } from './workbookOf';

async function textOf(cell, options?) {
  const { rows } = await readOneSheet(workbookOf({ Sheet: [['Value'], [cell]] }, options));
  return rows[1].cells[0];
}

describe("a workbook's cell", () => {
  it.each(['Pacific/Kiritimati', 'America/Los_Angeles'])('is the day that it shows, in %s', async (zone) => {
    vi.stubEnv('TZ', zone);
    expect(await textOf({ value: 45_351, format: 'dd.mm.yyyy' })).toBe('2024-02-29');
    expect(await textOf({ value: 45_351.99, format: 'm/d/yy' })).toBe('2024-02-29');
    expect(await textOf({ value: 43_889, format: 'd mmm yyyy' }, { is1904: true })).toBe('2024-02-29');
  });

  it.each([
    ['00123', '00123'],
    [{ value: 1067, format: '00000' }, '01067'],
    [{ value: 0.1 + 0.2, formula: '0.1+0.2' }, '0.3'],
    [{ value: 0.07, format: '0.0%' }, '7%'],
    [{ value: 1234.5, format: '#,##0.00\\ [$€-407]' }, '1234.5 €'],
    [{ value: -70, format: '_("$"* #,##0_);_("$"* \\(#,##0\\)' }, '-70 $'],
    [{ value: 2.5, format: '0.0 "days"' }, '2.5'],
    [{ value: 45_351.75, format: 'yyyy-mm-dd h:mm' }, '2024-02-29 18:00'],
    [{ value: 0.375, format: 'h:mm' }, '09:00'],
    [{ value: 1.25, format: '[h]:mm' }, '30:00'],
  ])('%j reads as %s, in both date systems where it is no day', async (cell, text) => {
    expect(await textOf(cell)).toBe(text);
    expect(await textOf(cell, { is1904: true })).toBe(text.replace('2024-02-29', '2028-03-01'));
  });

  it('that holds a number needs no question about its decimal sign, while a text does', async () => {
    const columnsOf = async (cell) =>
      readColumns(readTable(await readOneSheet(workbookOf({ Sheet: [['Weight'], [cell]] }))));
    expect(await columnsOf(1.234)).toMatchObject([{ values: [1.234] }]);
    await expect(columnsOf('1.234')).rejects.toMatchObject({ remedy: { option: 'decimal' } });
  });

  it('with a formula and no saved value is refused by name', async () => {
    const sheet = await readOneSheet(
      workbookOf({
        Sheet: [
          ['A', 'B'],
          [1, { formula: 'A2*2' }],
        ],
      }),
    );
    expect(() => readTable(sheet)).toThrow('The formula in B2 has no saved value');
  });
});

describe('a workbook', () => {
  const sheets = {
    Empty: [],
    Deals: [
      ['Name', 'Amount'],
      ['Roof', 1],
    ],
    _Lists: [['Stage'], ['Won']],
  };

  it('asks which sheet only among those that show and hold anything', async () => {
    expect((await readOneSheet(workbookOf(sheets))).name).toBe('Deals');
    const several = workbookOf({ ...sheets, People: [['Name'], ['Ada']] });
    await expect(readOneSheet(several)).rejects.toMatchObject({
      remedy: {
        option: 'sheet',
        choices: [
          { value: 'Deals', meaning: 'Name, Amount' },
          { value: 'People', meaning: 'Name' },
        ],
      },
    });
    expect((await readOneSheet(several, 'people')).name).toBe('People');
    await expect(readOneSheet(several, 'Tasks')).rejects.toThrow('no sheet "Tasks"');
  });

  it('is refused, unread, where it would unpack beyond the limit', async () => {
    const bytes = zipSync({ 'xl/sheet0.xml': new Uint8Array(100) }, { level: 0 });
    const view = new DataView(bytes.buffer);
    const listing = view.getUint32(bytes.length - 6, true);
    view.setUint32(listing + 24, 100 * 2 ** 20 + 1, true);
    await expect(readOneSheet(bytes)).rejects.toThrow('unpacks to more than 100 MB');
  });

  it('is exported with typed cells, and no formula', async () => {
    const { bytes } = await writeWorkbook(
      'deals.xlsx',
      ['Name', 'Code', 'Amount', 'Won', 'Day', 'Call'],
      [['=1+1', '007', 1.5, true, { date: '2024-02-29' }, { date: '2024-03-31T09:30:00+02:00' }]],
    );
    const [{ rows, cells }] = (await readXlsx(bytes)).sheets;
    expect(rows[1]).toEqual([
      '=1+1',
      '007',
      1.5,
      true,
      new Date('2024-02-29'),
      new Date('2024-03-31T09:30Z'),
    ]);
    expect(cells?.get('1,0')?.formula).toBeUndefined();
  });

  it.each([1, 5001])('of %i rows gives back the texts that were exported', async (length) => {
    const texts = ['=1+1', '007', '<b> & ş\nnext', '_x000D_'];
    const { bytes } = await writeWorkbook(
      'a.xlsx',
      ['A', 'B', 'C', 'D'],
      Array.from({ length }, () => texts),
    );
    const { sheets, properties } = await readXlsx(bytes);
    expect([sheets[0].rows.length, sheets[0].rows.at(-1), properties.creator]).toEqual([
      length + 1,
      texts,
      'Dashloom',
    ]);
  });

  it('is not exported with a text cut short', async () => {
    await expect(writeWorkbook('a.xlsx', ['Notes'], [['x'.repeat(32_768)]])).rejects.toThrow('Export as CSV');
  });
});
