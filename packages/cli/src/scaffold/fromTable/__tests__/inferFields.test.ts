import { describe, expect, it, vi } from 'vitest';
import { deals, infer } from './infer';

it("holds the rows as typed records, in the file's order", async () => {
  const { records } = await infer(deals);
  expect(records).toEqual([
    {
      code: '00417',
      name: 'Roof',
      stage: 'Open',
      amount: 1250.5,
      year: 2024,
      closeDate: '2024-02-13',
      signed: true,
      tags: ['urgent', 'north'],
      email: 'ada@example.com',
      notes: 'Call first\nthen write',
    },
    { code: '00020', name: 'Wall', stage: 'Won', year: 2023, closeDate: '2024-03-01', signed: false },
    {
      code: '10300',
      name: 'Attic',
      stage: 'Open',
      amount: 80,
      year: 2024,
      signed: false,
      tags: ['north'],
      email: 'bo@example.com',
    },
  ]);
});

it('never takes dollars under a header in euros for euros', async () => {
  const { records, report } = await infer('Name,Price (EUR)\nRug,$70\nMug,$5\n');
  expect(records[0].priceEur).toBe('$70');
  expect(report).toContain('"Price (EUR)" stays text: "$70" on line 2');
});

it.each([
  ['Colour', ['red', 'blue'], true],
  ['City', ['Lima', 'Oslo'], false],
  ['Room', ['007', '008'], false],
  ['Status', ['Open', 'open'], false],
  ['Colour', Array.from({ length: 15 }, (_, index) => `shade ${index}`), false],
])('closes the choice of %s with %j: %s', async (header, values, isClosed) => {
  const rows = Array.from({ length: 60 }, (_, row) => `Deal ${row},${values[row % values.length]}`);
  const { fields } = await infer([`Name,${header}`, ...rows].join('\n'));
  expect(fields[header.toLowerCase()].enum).toEqual(isClosed ? values : undefined);
});

describe('an ambiguous table', () => {
  const text = 'Name,Due,Size\nRoof,01/02/2024,1.234\n';

  it('is refused with the flag that settles it', async () => {
    await expect(infer(text)).rejects.toThrow(
      /"Due" has "01\/02\/2024" on line 2.*\n {2}--date-order dmy {2}\(1 February 2024\)\n {2}--date-order mdy {2}\(2 January 2024\)$/,
    );
    await expect(infer(text, { flags: { dateOrder: 'mdy' } })).rejects.toThrow('--decimal comma  (1234)');
  });

  it('is asked about on a terminal', async () => {
    const ask = vi.fn(async (_question, choices) => choices[1]);
    expect((await infer(text, { ask })).records).toEqual([{ name: 'Roof', due: '2024-01-02', size: 1234 }]);
    expect(ask.mock.calls.map(([, choices]) => choices)).toEqual([
      ['dmy', 'mdy'],
      ['point', 'comma'],
    ]);
  });
});
