import { expect, it } from 'vitest';
import { deals, infer } from './infer';

it('chooses its title field, columns, filters and search', async () => {
  const { model, resource, fields } = await infer(deals);
  expect(resource).toMatchObject({
    recordTitle: 'Deal',
    titleField: 'name',
    fields: {
      amount: { type: 'money', currency: 'EUR' },
      year: { grouping: false },
      notes: { type: 'longText' },
    },
    columns: ['name', 'code', 'stage', 'amount', 'year', 'closeDate', 'email'],
    filters: ['stage', 'signed', 'tags', 'closeDate'],
  });
  expect(model).toMatchObject({
    scope: 'shared',
    search: ['code', 'name', 'stage', 'tags', 'email', 'notes'],
  });
  expect(fields.stage).toEqual({ title: 'Stage', type: 'string', enum: ['Open', 'Won'] });
});

it.each([
  [
    'one very long name',
    'Name,Composer,Milliseconds',
    (row) =>
      `${row === 3 ? 'Long '.repeat(40) : `Song ${row}`},${row % 3 ? `Writer ${row % 7}` : ''},${row * 977}`,
    { titleField: 'name', columns: ['name', 'composer', 'milliseconds'] },
  ],
  [
    'no text that tells the rows apart',
    'Ticket #,Assignee,Customer id',
    (row) => `${100 + row},${row % 2 ? 'Ann Lee' : 'Bo Chan'},${row % 5}`,
    { titleField: 'ticket', naturalKey: ['ticket'] },
  ],
  [
    'names in two parts, and job titles',
    'Id,Last name,Title,First name',
    (row) =>
      `${row},Name${'abcdefghij'[row % 10]}${'abcd'[row % 4]}${'xyz'[row % 3]},${row % 2 ? 'Sales agent' : 'IT staff'},${['Ann', 'Bo'][row % 2]}`,
    { columns: ['lastName', 'firstName', 'sourceId', 'title'] },
  ],
])('lays out a table with %s', async (_kind, header, rowOf, layout) => {
  const rows = Array.from({ length: 40 }, (_none, row) => rowOf(row));
  expect((await infer([header, ...rows].join('\n'))).resource).toMatchObject(layout);
});
