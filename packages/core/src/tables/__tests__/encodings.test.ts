import { describe, expect, it } from 'vitest';
import { readTable } from '../readTable';

const utf16le = (text) => Buffer.from(text, 'utf16le');
const utf16be = (text) => utf16le(text).swap16();
const raw = (text) => Buffer.from(text, 'latin1');
const cellsOf = (bytes, options?) => {
  const { headers, rows } = readTable(bytes, options);
  return [headers, ...rows.map(({ cells }) => cells)];
};

describe("a table's encoding", () => {
  const text = 'الاسم\t一览\nÇağrı 🙂\t上海\n';

  it.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE with a BOM', utf16le(`\ufeff${text}`)],
    ['UTF-16BE with a BOM', utf16be(`\ufeff${text}`)],
    ['UTF-16LE', utf16le(text)],
    ['UTF-16BE', utf16be(text)],
  ])('may be %s', (_name, bytes) => {
    expect(cellsOf(bytes)).toEqual([
      ['الاسم', '一览'],
      ['Çağrı 🙂', '上海'],
    ]);
    expect(readTable(bytes).sample).toBeUndefined();
  });

  it('may be windows-1252, with the signs that Latin-1 lacks', () => {
    expect(readTable(raw('Name;Note\nZo\xeb;\x93\x805\x94 \x96 \x8a\x9c\x9f\n'))).toMatchObject({
      encoding: 'windows-1252',
      sample: 'Zoë',
      rows: [{ cells: ['Zoë', '“€5” – ŠœŸ'] }],
    });
  });

  it('tells Turkish from Icelandic', () => {
    expect(cellsOf(raw('Ad\n\xc7a\xf0r\xfd I\xfe\xfdk\n'))[1]).toEqual(['Çağrı Işık']);
    expect(cellsOf(raw('Nafn\n\xde\xf3r\xf0ur J\xf3nsson\n'))[1]).toEqual(['Þórður Jónsson']);
  });

  it('is the Arabic code page where every word is then Arabic, however short', () => {
    expect(cellsOf(raw('\xc7\xe1\xc7\xd3\xe3\n\xe3\xcd\xe3\xcf\n'))).toEqual([['الاسم'], ['محمد']]);
    expect(cellsOf(raw('Name\n\xda\xe1\xed\n'))[1]).toEqual(['علي']);
  });

  it('is asked for where it is the code page of another script', () => {
    const bytes = raw('\xc8\xec\xff\n\xc8\xe2\xe0\xed\n');
    const choices = expect.arrayContaining([{ value: 'windows-1251', meaning: 'Имя' }]);
    expect(() => readTable(bytes)).toThrow(
      expect.objectContaining({ remedy: { option: 'encoding', choices } }),
    );
    expect(cellsOf(bytes, { encoding: 'windows-1251' })).toEqual([['Имя'], ['Иван']]);
  });

  it.each([
    [
      Buffer.concat([Buffer.from('Name\nZoë\nRené\n'), raw('Andr\xe9\n')]),
      {},
      'Line 4 has bytes that are not utf-8',
    ],
    [raw('Name\nAndr\xe9\n'), { encoding: 'utf8' }, 'Line 2 has bytes that are not utf-8'],
    [raw('Name\nAda\n'), { encoding: 'klingon' }, '"klingon" is not a known encoding'],
    [raw('Name,Age\nAda\0,36\n'), {}, 'Line 2 holds a zero byte'],
    [raw('PK\x03\x04\x14\0\x06\0'), {}, 'It is a workbook (.xlsx'],
    [raw('\xd0\xcf\x11\xe0\xa1\xb1'), {}, 'It is an Excel workbook (.xls)'],
    [raw('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0'), {}, 'It is a binary file'],
  ])('is refused with the cause (%#)', (bytes, options, message) => {
    expect(() => readTable(bytes, options)).toThrow(message);
  });
});
