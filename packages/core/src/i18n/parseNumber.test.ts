import { expect, it } from 'vitest';
import { parseNumber } from './parseNumber';

it.each([
  ['ar', '١٢٫٥', 12.5],
  ['ar', '١٬٢٣٤٫٥', 1234.5],
  ['ar', '\u200e-3', -3],
  ['tr', '12,5', 12.5],
  ['tr', '1.234,5', 1234.5],
  ['tr', '1.234', 1234],
  ['tr', '12.5', 12.5],
  ['tr', '0.125', 0.125],
  ['tr', '1,234', 1.234],
  ['en', '1,234', 1234],
  ['en', '1,234,567.25', 1234567.25],
  ['en', '12,5', 12.5],
  ['en', '.5', 0.5],
  ['fr', '1\u202f234,5', 1234.5],
])('reads %s "%s" as %d', (language, text, number) => {
  expect(parseNumber(text, language)).toBe(number);
});

it.each(['', '-', 'abc', '1e3', '0x10', '1.2.3', '1,23,4', '12 kg', 'Infinity'])(
  'finds no number in "%s"',
  (text) => {
    expect(parseNumber(text, 'en')).toBeUndefined();
  },
);
