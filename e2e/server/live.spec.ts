import type { Page, Request } from '@playwright/test';
import { mainMenu, submitLogin, userMenu } from '../support/actions';
import { signedInClient } from '../support/apiClient';
import { fewAppsConfig, portOf, test } from '../support/server';
import { expect } from '../support/test';
import { todoLink } from '../support/todos';

test.use({ served: fewAppsConfig });

async function openTodos(page: Page, url: string) {
  await page.goto(`${url}apps/todo/all`);
  await submitLogin(page, 'staff');
  await expect(page.getByRole('row').nth(1)).toBeVisible();
  // Its periodic reload would hide a stream that does not work.
  await page.getByRole('button', { name: 'Quick panel' }).click();
  await page.getByLabel('Cloud sync').uncheck();
  await expect(page.getByRole('dialog').locator('[aria-busy=true]')).toHaveCount(0);
  await page.keyboard.press('Escape');
  return page;
}

test('three visible windows share one stream, which another takes over, without Web Locks', async ({
  page,
  context,
  startServer,
}) => {
  // As on plain HTTP.
  await context.addInitScript(() => {
    Reflect.deleteProperty(Navigator.prototype, 'locks');
    Reflect.deleteProperty(window, 'SharedWorker');
  });
  const streams = new Set<Request>();
  context.on('request', (request) => request.url().endsWith('/core/events') && streams.add(request));
  context.on('requestfailed', (request) => streams.delete(request));
  const holders = () =>
    [...streams].map((stream) => stream.frame().page()).filter((open) => !open.isClosed());

  const { url } = await startServer(['--demo']);
  await openTodos(page, url);
  while (context.pages().length < 3) {
    const next = await context.newPage();
    await next.goto(`${url}apps/todo/all`);
    await expect(next.getByRole('row').nth(1)).toBeVisible();
  }
  const staff = await signedInClient(url, 'staff');
  for (const title of ['Heard by three', 'Heard by two']) {
    await staff.post('todo-app/new-todo', { title });
    for (const open of context.pages()) {
      expect(await open.evaluate(() => document.visibilityState)).toBe('visible');
      await expect(todoLink(open, title)).toBeVisible();
    }
    await expect.poll(() => holders().length).toBe(1);
    await holders()[0].close();
  }
});

test.describe(() => {
  test.use({ expectedErrors: /ERR_CONNECTION|ERR_INCOMPLETE|status of 401/ });

  test('a tab catches up after the server was away, and follows its role and its disabling', async ({
    page,
    startServer,
  }) => {
    const first = await startServer(['--demo']);
    await openTodos(page, first.url);
    await first.stop();
    const elsewhere = await startServer(['--demo']);
    await (
      await signedInClient(elsewhere.url, 'staff')
    ).post('todo-app/new-todo', { title: 'Written meanwhile' });
    const { url } = await startServer(['--demo', '--port', portOf(first)]);
    await expect(todoLink(page, 'Written meanwhile')).toBeVisible({ timeout: 40_000 });

    const admin = await signedInClient(url, 'admin');
    await admin.post('core/accounts/update', { id: 'staff', role: ['admin'] });
    await expect(mainMenu(page).getByRole('link', { name: 'Users' })).toBeVisible();
    await admin.post('core/accounts/update', { id: 'staff', disabled: true });
    await expect(page).toHaveURL(/\/login$/);
    await expect(userMenu(page)).toHaveCount(0);
  });
});
