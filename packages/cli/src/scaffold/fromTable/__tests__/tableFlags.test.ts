import { Command } from 'commander';
import { describe, expect, it } from 'vitest';
import { addTableFlags } from '../tableFlags';

describe('the flags', () => {
  const parse = (line) =>
    addTableFlags(new Command().exitOverride().configureOutput({ writeErr: () => undefined }))
      .parse(line.split(' '), { from: 'user' })
      .opts();

  it('are read as the reader takes them', () => {
    expect(parse('--delimiter tab --header-row 0 --currency eur --date-order dmy --decimal comma')).toEqual({
      delimiter: '\t',
      headerRow: 0,
      currency: 'EUR',
      dateOrder: 'dmy',
      decimal: 'comma',
    });
  });

  it.each(['--delimiter ab', '--header-row two', '--currency euro', '--date-order ydm'])(
    'refuse %s',
    (line) => {
      expect(() => parse(line)).toThrow('is invalid');
    },
  );
});
