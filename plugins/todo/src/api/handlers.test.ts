import { testPlugin, type TestOptions } from '@dashloom/core/testing';
import { describe, expect, it } from 'vitest';
import type { Api } from './generated';

async function start(options: TestOptions<Api> = {}) {
  const app = await testPlugin<Api>(new URL('../../plugin.json', import.meta.url), {
    samples: false,
    ...options,
  });
  return {
    ...app,
    add: (title: string, fields = {}) => app.admin.call('newTodo', { body: { title, ...fields } }),
    titles: async (query = {}) => (await app.admin.call('todos', { query })).items.map(({ title }) => title),
  };
}

describe('lists', () => {
  it('starts from one folder, six filters and five labels, with no to-dos', async () => {
    const { admin, titles } = await start();
    const handles = async (path: string) =>
      (await (await admin.fetch(`/api/todo-app/${path}`)).json()).map(({ handle }) => handle);
    expect(await handles('folders')).toEqual(['all']);
    expect(await handles('filters')).toEqual([
      'starred',
      'important',
      'dueDate',
      'today',
      'completed',
      'deleted',
    ]);
    expect(await handles('labels')).toEqual(['frontend', 'backend', 'api', 'issue', 'mobile']);
    expect(await titles()).toEqual([]);
  });

  it('has a sample in every view', async () => {
    const { admin, titles } = await start({ samples: true });
    for (const { handle } of await admin.call('filters'))
      expect(await titles({ filterHandle: handle }), handle).not.toEqual([]);
    for (const { handle } of (await admin.call('labels')).items)
      expect(await titles({ labelHandle: handle }), handle).not.toEqual([]);
  });

  it('puts a new to-do first, and pages with the total in a header', async () => {
    const { admin, add } = await start();
    for (const title of ['a', 'b', 'c']) await add(title);
    const response = await admin.fetch('/api/todo-app/todos?limit=2');
    expect(await response.json()).toMatchObject([{ title: 'c' }, { title: 'b' }]);
    expect(response.headers.get('X-Total-Count')).toBe('3');
  });

  it('lets a label win over a filter, and a filter over a folder', async () => {
    const { add, titles } = await start();
    await add('labelled', { labels: [1] });
    await add('starred', { starred: true });
    expect(await titles({ labelHandle: 'frontend', filterHandle: 'starred', folderHandle: 'all' })).toEqual([
      'labelled',
    ]);
    expect(await titles({ filterHandle: 'starred', folderHandle: 'all' })).toEqual(['starred']);
  });

  it.each(['labelHandle', 'filterHandle', 'folderHandle'])(
    'answers 404 for an unknown %s',
    async (parameter) => {
      const { titles } = await start();
      await expect(titles({ [parameter]: 'constructor' })).rejects.toMatchObject({ status: 404 });
    },
  );

  it('searches titles and notes without case, dots or marks', async () => {
    const { add, titles } = await start();
    await add('İstanbul', { notes: 'Işık' });
    await add('أحمد', { notes: 'كِتاب' });
    for (const q of ['istanbul', 'isik', 'IŞIK']) expect(await titles({ q })).toEqual(['İstanbul']);
    for (const q of ['احمد', 'كتاب']) expect(await titles({ q })).toEqual(['أحمد']);
  });

  it('sorts by date with the undated last in both directions', async () => {
    const { add, titles } = await start();
    await add('late', { dueDate: '2030-02-01' });
    await add('undated');
    await add('early', { dueDate: '2030-01-01' });
    expect(await titles({ sort: 'dueDate' })).toEqual(['early', 'late', 'undated']);
    expect(await titles({ sort: '-dueDate' })).toEqual(['late', 'early', 'undated']);
  });

  it.each([
    ['Europe/Istanbul', '2026-06-09T21:30:00Z'],
    ['America/Los_Angeles', '2026-06-11T06:30:00Z'],
  ])("goes by the caller's own day in %s, where due today is not overdue", async (timeZone, instant) => {
    const { add, titles } = await start({ timeZone, now: () => new Date(instant) });
    for (const day of ['09', '10', '11']) await add(day, { dueDate: `2026-06-${day}` });
    expect(await titles({ filterHandle: 'today' })).toEqual(['10']);
    expect(await titles({ status: 'overdue' })).toEqual(['09']);
  });

  it('counts the open to-dos, in all and for each view', async () => {
    const { admin, add } = await start();
    await add('open', { starred: true, labels: [3] });
    await add('done', { starred: true, completed: true });
    await add('deleted', { deleted: true });
    expect(await admin.call('openCount')).toEqual({ count: 1 });
    expect(await admin.call('viewCounts')).toMatchObject({
      'folder/all': 1,
      'filter/starred': 1,
      'filter/today': 0,
      'label/api': 1,
    });
  });

  it("keeps each user's to-dos from the others", async () => {
    const { staff, add } = await start();
    const { id } = await add('private');
    expect((await staff.call('todos')).total).toBe(0);
    await expect(staff.call('todo', { query: { todoId: id } })).rejects.toMatchObject({ status: 404 });
    await expect(staff.call('deleteTodos', { body: { selectedTodoIds: [id] } })).rejects.toMatchObject({
      status: 404,
    });
  });
});

describe('changes', () => {
  it('takes a whole to-do back, and refuses it once it is stale', async () => {
    const { admin, add } = await start();
    const todo = await add('draft');
    expect(await admin.call('updateTodo', { body: { ...todo, title: 'final' } })).toMatchObject({
      title: 'final',
      version: 2,
    });
    await expect(admin.call('updateTodo', { body: { ...todo, title: 'late' } })).rejects.toMatchObject({
      status: 409,
      current: { title: 'final' },
    });
  });

  it.each([
    [{ title: '  ' }, 'title'],
    [{ dueDate: '2026-02-30' }, 'dueDate'],
    [{ startDate: '2026-03-02', dueDate: '2026-03-01' }, 'dueDate'],
  ])('refuses %j on its field, and stores nothing', async (fields, field) => {
    const { add, titles } = await start();
    await expect(add('title', fields)).rejects.toMatchObject({ status: 400, fields: { [field]: {} } });
    expect(await titles()).toEqual([]);
  });

  it('shows a removed to-do under Deleted alone, until it is deleted for good', async () => {
    const { admin, add, titles } = await start();
    const [first, second] = [await add('first', { starred: true }), await add('second')];
    await admin.call('removeTodo', { body: first.id });
    await admin.call('removeTodo', { body: { id: second.id } });
    expect([await titles(), await titles({ filterHandle: 'starred' })]).toEqual([[], []]);
    await admin.call('deleteTodos', { body: { selectedTodoIds: [second.id] } });
    expect(await titles({ filterHandle: 'deleted' })).toEqual(['first']);
  });

  it('adds a label where it is missing and takes it where it is held', async () => {
    const { admin, add, titles } = await start();
    const todos = [await add('held', { labels: [2] }), await add('missing')];
    await admin.call('toggleLabel', { body: { selectedTodoIds: todos.map(({ id }) => id), labelId: 2 } });
    expect(await titles({ labelHandle: 'backend' })).toEqual(['missing']);
  });

  it('moves to-dos into a folder from the options, and keeps them in All', async () => {
    const { admin, add, titles } = await start({ options: { folders: { work: 'Work' } } });
    const selectedTodoIds = [(await add('moved')).id];
    await add('left');
    await admin.call('setFolder', { body: { selectedTodoIds, folderId: 'work' } });
    expect([await titles({ folderHandle: 'work' }), await titles()]).toEqual([['moved'], ['left', 'moved']]);
    await expect(admin.call('setFolder', { body: { selectedTodoIds, folderId: 7 } })).rejects.toMatchObject({
      status: 404,
    });
  });

  it('changes several to-dos together, or none of them', async () => {
    const { admin, add, titles } = await start();
    const { id } = await add('only');
    const todos = [
      { id, starred: true },
      { id: 'unknown', starred: true },
    ];
    await expect(admin.call('updateTodos', { body: { todos } })).rejects.toMatchObject({ status: 404 });
    expect(await titles({ filterHandle: 'starred' })).toEqual([]);
  });
});
