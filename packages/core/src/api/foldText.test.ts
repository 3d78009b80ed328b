import { describe, expect, it } from 'vitest';
import { matchesSearch, sortKey } from './foldText';

describe('a search', () => {
  it.each([
    ['istanbul', 'İstanbul'],
    ['isik', 'Işık'],
    ['IŞIK', 'Işık'],
    ['احمد', 'أحمد'],
    ['كتاب', 'كِتاب'],
    ['strasse', 'Straße'],
    ['lodz', 'Łódź'],
    ['12', '١٢'],
    ['محمد', 'محـــمد'],
    ['cafe', 'Cafe\u0301'],
  ])('for %s matches %s, and the other way round', (typed, written) => {
    expect([matchesSearch(written, typed), matchesSearch(typed, written)]).toEqual([true, true]);
  });
});

describe('a sort key', () => {
  it('ignores leading zeros', () => {
    expect(sortKey('Room 007')).toBe(sortKey('room 7'));
  });

  it('never ends in half a character, which SQL could not store', () => {
    expect(sortKey(`${'a'.repeat(199)}😀`).isWellFormed()).toBe(true);
  });
});
