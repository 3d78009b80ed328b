import { expect, it } from 'vitest';
import { deals, infer } from './infer';

it('says what it inferred and what it left out', async () => {
  const { report } = await infer(deals);
  expect(report).toMatch(/^Read 3 rows from .* \(semicolon-separated, header on line 3\)/);
  expect(report).toMatch(/amount +"Amount" +money, EUR, decimal comma\n/);
  expect(report).toMatch(/closeDate +"Close date" +date, day first\n/);
  expect(report).toMatch(/line 1: above the header .*"Pipeline for spring"/);
  expect(report).toContain('line 8: a row of totals');
  expect(report).toContain('line 6: "N/A" in "Amount" was read as no value');
});

it('says what it assumed, and why a column stays text', async () => {
  const { report } = await infer('Name,Fee,Seats\nAda,$5,1\nBo,$6,2\nCy,$7,3 or 4\n');
  expect(report).toContain('"$" was taken as USD. --currency names another.');
  expect(report).toContain('"Seats" stays text: "3 or 4" on line 4 is not a number.');
});

it('warns that a mock build shows the rows to anyone', async () => {
  const warning = 'anyone who can open a build of this app can read them';
  expect((await infer(deals, { backend: 'mock' })).report).toContain(warning);
  expect((await infer(deals)).report).not.toContain(warning);
});
