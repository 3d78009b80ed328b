import { QueryObserver } from '@tanstack/react-query';
import { expect, it, vi } from 'vitest';
import { backendApp, startBackend } from '../dispatch/__tests__/startBackend';
import { UserScope } from './UserScope';

const plugin = { id: 'tasks', endpoints: backendApp.plugins.tasks.endpoints };

/** Shows a list of tasks, a call that reads no table, and a file. Gives which of them some news makes it ask for again. */
async function watch(more = {}) {
  const { mirage, signIn } = startBackend();
  const { token } = await signIn('staff');
  const unsaved = { whileUploading: (_names, sending) => sending };
  const scope = new UserScope('staff', { connection: mirage, token: () => token, unsaved });
  const body = { name: 'a.txt', type: 'text/plain', bytes: new Uint8Array(1) };
  const { id } = await scope.call(plugin, 'upload', { body });
  const inputs = { list: {}, context: {}, download: { query: { id } }, ...more };
  const asked: string[] = [];
  for (const [name, input] of Object.entries(inputs)) {
    const queryFn = () => asked.push(name) && scope.call(plugin, name, input);
    new QueryObserver(scope.queries, { queryKey: ['tasks', name, input], queryFn }).subscribe(
      () => undefined,
    );
  }
  const invalidate = vi.spyOn(scope.queries, 'invalidateQueries');
  async function askedAfter(news) {
    await expect.poll(() => scope.queries.isFetching()).toBe(0);
    asked.length = 0;
    invalidate.mockClear();
    await news();
    await expect.poll(() => invalidate).toHaveResolved();
    return asked.toSorted();
  }
  return { scope, askedAfter };
}

it('refreshes only the calls that have read what a write has changed', async () => {
  const { scope, askedAfter } = await watch();
  const add = () => scope.call(plugin, 'add', { body: { title: 'New' } });
  expect(await askedAfter(add)).toEqual(['download', 'list']);
  expect(await askedAfter(() => scope.refresh(['tasks/task']))).toEqual(['download', 'list']);
  expect(await askedAfter(() => scope.refresh(['tasks/label']))).toEqual(['download']);
  expect(await askedAfter(() => scope.refresh(['audit/task']))).toEqual([]);
});

it("refreshes a call that has read another plugin's records when those change", async () => {
  const { scope, askedAfter } = await watch({ others: {} });
  expect(await askedAfter(() => scope.refresh(['core/account']))).toEqual(['others']);
  expect(await askedAfter(() => scope.refresh(['core/notification', 'core/$queue']))).toEqual([]);
});

it('refreshes a call that a write has previewed, whichever tables it then changes', async () => {
  const { scope, askedAfter } = await watch();
  scope.doubt('tasks', 'context');
  expect(await askedAfter(() => scope.refresh(['audit/task']))).toEqual(['context']);
  expect(await askedAfter(() => scope.refresh(['audit/task']))).toEqual([]);
});

it("refreshes all of a plugin's calls when it cannot tell what has changed", async () => {
  const { scope, askedAfter } = await watch();
  for (const news of [
    () => scope.call(plugin, 'recount'),
    () => scope.call(plugin, 'add', { body: {} }).catch(() => undefined),
    () => scope.refresh(['tasks/$presence']),
  ])
    expect(await askedAfter(news)).toEqual(['context', 'download', 'list']);
});
