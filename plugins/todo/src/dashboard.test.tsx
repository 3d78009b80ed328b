import { testPlugin } from '@dashloom/core/testing';
import {
  address,
  all,
  click,
  eventually,
  expectAccessible,
  find,
  textsOf,
} from '@dashloom/core/testing/screens';
import { expect, it } from 'vitest';

const manifest = new URL('../plugin.json', import.meta.url);

it('lists the to-dos behind a figure in a dialog, paged and live, and leads to their editor and back', async () => {
  const { admin, staff } = await testPlugin(manifest, { samples: false });
  const add = (title: string, more = {}, user = staff) =>
    user.call('todosCreate', { body: { title, starred: true, dueDate: '2026-03-10', ...more } });
  for (let count = 1; count <= 25; count++) await add(`Task ${count}`);
  await add('Not starred', { starred: false });
  await add('Out of range', { dueDate: '2026-04-01' });
  await add('Of another user', {}, admin);
  const definition = { kind: 'count', where: { starred: true }, date: 'dueDate' };
  const widgets = [{ id: 'starred', plugin: 'todo', resource: 'todos', title: 'Starred', definition }];
  const body = JSON.stringify({ title: 'Mine', widgets });
  const { id } = await (await staff.fetch('/api/core/dashboards', { method: 'POST', body })).json();
  const page = `/my-dashboards/${id}?range=2026-03-01..2026-03-31`;

  await staff.open(page);
  await click('link', 'Starred: 25');
  const dialog = await find('dialog', 'Starred');
  await eventually(() => dialog).toHaveTextContent('1–25 of 25');
  await add('Task 26');
  await eventually(() => dialog).toHaveTextContent('1–25 of 26');
  await click('button', 'Next page', dialog);
  await eventually(() => textsOf(all('link', undefined, dialog))).toEqual(['Task 1']);
  await expectAccessible(dialog);

  await click('link', 'Task 1', dialog);
  expect(await find('textbox', 'Title')).toHaveValue('Task 1');
  history.back();
  await find('link', 'Task 1', await find('dialog', 'Starred'));
  await click('button', 'Close');
  await eventually(address).toBe(page);
});
