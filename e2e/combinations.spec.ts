import { once } from 'es-toolkit/function/once';
import { repository } from './support/cli';
import { readBuild, tracesIn } from './support/leftovers';
import { expect, test } from './support/test';

const readWhole = once(() => readBuild('config/app.json'));

/** Serves one of the fixtures, and finds nothing in its build of the plugins that it leaves off. */
async function serveWithoutLeftovers(serve: (config: object) => Promise<string>, name: string) {
  const file = `e2e/fixtures/${name}.json`;
  const url = await serve({ extends: repository + file });
  const [build, whole] = [readBuild(file), readWhole()];
  const off = Object.keys(whole.project.app.plugins).filter((id) => !build.project.app.plugins[id]);
  expect(tracesIn(build, whole, off)).toEqual({
    modules: [],
    texts: [],
    routes: [],
    endpoints: [],
    icons: [],
  });
  expect(build.files[0].text).not.toMatch(/todo/i);
  const namingTodos = build.files.filter((script) =>
    /\btodos?\b|to-do|Todo|Yapılacaklar/.test(script.name + script.text),
  );
  return { url, whole, off, namingTodos: namingTodos.map((script) => script.name) };
}

test('a plugin that is off leaves no module, text, route, endpoint, icon, shortcut or search hit', async ({
  serve,
  page,
}) => {
  const { url, whole, off } = await serveWithoutLeftovers(serve, 'withOptions');
  // The config that it extends has it on, and among the shortcuts.
  expect(off).toContain('todo');
  // Where it is on, the same search finds each kind.
  for (const [kind, traces] of Object.entries(tracesIn(whole, whole, ['todo'])))
    expect(traces, kind).not.toEqual([]);

  await page.goto(`${url}apps/todo/all`);
  await expect(page).toHaveURL(/error-404$/);
  await expect(page.getByRole('link', { name: 'To-Do' })).toHaveCount(0);
  await page.getByRole('banner').getByRole('button', { name: 'Search' }).click();
  await page.getByRole('combobox').fill('duplicate invoice emails');
  await expect(page.getByText('No results.')).toBeVisible();
});

test('a plugin alone is built with nothing of the others', async ({ serve }) => {
  const { off, namingTodos } = await serveWithoutLeftovers(serve, 'chatAlone');
  expect([off.includes('todo'), off.includes('chat'), namingTodos]).toEqual([true, false, []]);
});

test('with no plugin the build holds nothing of any, and the app says that it is empty', async ({
  serve,
  page,
}) => {
  const { url, namingTodos } = await serveWithoutLeftovers(serve, 'noPlugins');
  expect(namingTodos).toEqual([]);
  await page.goto(url);
  await expect(page.getByRole('heading', { name: 'No apps yet' })).toBeVisible();
});
