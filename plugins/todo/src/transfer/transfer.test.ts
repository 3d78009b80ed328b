import { testPlugin } from '@dashloom/core/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Api } from '../api/generated';

const start = (timeZone = 'UTC') =>
  testPlugin<Api>(new URL('../../plugin.json', import.meta.url), {
    samples: false,
    timeZone,
    options: { folders: { home: 'At home' } },
  });

it("reads a spreadsheet in the file's order, and makes the labels that are new", async () => {
  const { admin } = await start();
  const { skipped, notes } = await admin.importFile({
    name: 'tasks.csv',
    bytes:
      'Task;Status;Priority;Due;Start;Tags\nPaint;Done;High;24.03.2030;;api, Garden\nCall;In progress;Low;every Monday;;\nLate;;;24.03.2030;25.03.2030;Lost\n;Done;;;;',
  });
  expect((await admin.call('todos')).items).toMatchObject([
    { title: 'Paint', completed: true, important: true, dueDate: '2030-03-24', labels: [3, 6] },
    { title: 'Call', completed: false, important: false, dueDate: null },
  ]);
  expect((await admin.call('labels')).items.slice(5)).toMatchObject([{ title: 'Garden' }]);
  expect(skipped.map(({ reason }) => reason)).toEqual([
    'dueDate is before the start date.',
    'It has no title.',
  ]);
  expect(notes).toMatchObject([{ at: 3, text: expect.stringContaining('"every Monday"') }]);
});

it.each([
  ['America/Los_Angeles', '2030-03-23'],
  ['Pacific/Auckland', '2030-03-24'],
])(
  'keeps an iCalendar date on its day in %s, and puts a time in UTC on the day there',
  async (timeZone, day) => {
    const todo = (...lines) => ['BEGIN:VTODO', 'SUMMARY:Paint\\, twice', ...lines, 'END:VTODO\n'].join('\n');
    const bytes =
      todo('DUE;VALUE=DATE:20300324', 'STATUS:COMPLETED', 'CATEGORIES:API,Home') +
      todo('DUE:20300324T030000Z', 'PRIORITY:1');
    expect(
      (await (await start(timeZone)).admin.importFile({ name: 'tasks.ics', bytes })).records,
    ).toMatchObject([
      { title: 'Paint, twice', dueDate: '2030-03-24', completed: true, labels: ['API', 'Home'] },
      { dueDate: day, important: true, completed: false },
    ]);
  },
);

const text = fc
  .array(fc.constantFrom('Total', 'ş', '=', '-', "'", '"', ',', ';', '\n', ' ', '1'), { maxLength: 6 })
  .map((parts) => parts.join('').trim());
const anyTodo = fc.record({
  title: text.filter(Boolean),
  notes: text,
  startDate: fc.constantFrom(null, '2030-01-02'),
  dueDate: fc.constantFrom(null, '2030-02-01'),
  completed: fc.boolean(),
  starred: fc.boolean(),
  important: fc.boolean(),
  labels: fc.shuffledSubarray([1, 2, 3]),
  folder: fc.constantFrom(undefined, 0, 'home'),
});

it('exports the view, and imports that back unchanged', async () => {
  const property = fc.asyncProperty(fc.array(anyTodo, { minLength: 1, maxLength: 6 }), async (todos) => {
    const { admin, staff } = await start();
    for (const [index, todo] of todos.entries())
      await admin.call('newTodo', { body: { ...todo, starred: todo.starred || index === 0 } });
    const query = { filterHandle: 'starred' };
    const file = await admin.call('exportTodos', { query });
    expect([(await staff.importFile(file)).skipped, (await admin.importFile(file)).added]).toEqual([[], 0]);
    const withoutIds = ({ items }) => items.map(({ id: _id, ...todo }) => todo);
    expect(withoutIds(await staff.call('todos'))).toEqual(withoutIds(await admin.call('todos', { query })));
  });
  await fc.assert(property, { seed: 15, numRuns: 15 });
});
