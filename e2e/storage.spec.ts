import { mainMenu, message, submitLogin, userMenu } from './support/actions';
import { expect, test } from './support/test';
import { addTodo, titleField, todoLink, todoRow } from './support/todos';

const NOTES = 'Write the release notes';

test('junk in storage and in the address leaves the defaults', async ({ page }) => {
  const junk = [
    '{',
    'null',
    '{"version":1,"language":"__proto__","theme":7,"toggles":[1],"shortcuts":{},"settings":{"layout":{"style":"x"},"theme":{"main":"constructor"}}}',
  ];
  await page.goto('login');
  for (const value of junk) {
    await page.evaluate(
      (text) =>
        ['local', 'appearance', 'drafts:guest', 'locked'].forEach((key) =>
          localStorage.setItem(`dashloom:${key}`, text),
        ),
      value,
    );
    await page.goto(`apps/todo/all?defaultSettings=${encodeURIComponent(value)}`);
    await expect(todoLink(page, NOTES)).toBeVisible();
    await expect(mainMenu(page)).toHaveCSS('width', '280px');
  }
});

test('with storage blocked the app works in memory, and says so', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  });
  await page.goto('login');
  await submitLogin(page, 'admin');
  await expect(userMenu(page)).toContainText('Amara');
  await expect(message(page, 'Your changes will be lost')).toBeVisible();
  await mainMenu(page).getByRole('link', { name: 'To-Do' }).click();
  await addTodo(page, 'For now');
});

test('with storage full from the start the app opens on its defaults, and says so', async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.goto('apps/todo/all');
  await expect(todoLink(page, NOTES)).toBeVisible();
  await expect(message(page, 'Your changes will be lost')).toBeVisible();
});

test('with storage full a change rolls back and says so, and typed text stays', async ({ page }) => {
  await page.goto('apps/todo/all');
  await expect(todoLink(page, NOTES)).toBeVisible();
  await expect(mainMenu(page)).toContainText('To-Do10');
  // A seed that cannot be stored would send the app to memory, where every change succeeds.
  for (const badge of [/Mail\d/, /Chat\d/]) await expect(mainMenu(page)).toContainText(badge);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await todoRow(page, NOTES).getByRole('button', { name: 'Delete' }).click();
  await message(page, 'The change was not saved').getByRole('button', { name: 'Dismiss' }).click();
  await expect(todoLink(page, NOTES)).toBeVisible();
  await page.getByRole('button', { name: 'Fold the menu' }).click();
  await expect(message(page, 'The change was not saved')).toBeVisible();

  await todoLink(page, NOTES).click();
  await titleField(page).fill('Kept');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('The change was not saved');
  await expect(titleField(page)).toHaveValue('Kept');
});

test.describe('after a deploy has removed a chunk', () => {
  test.use({ expectedErrors: /404|dynamically imported module/ });

  for (const isBack of [true, false]) {
    test(
      isBack
        ? 'the tab reloads at the page that it was going to'
        : 'the tab reloads only once, and then offers a retry inside the shell',
      async ({ page }) => {
        let loads = 0;
        let visits = 0;
        page.on('load', () => loads++);
        page.on('request', (request) => (visits += Number(request.isNavigationRequest())));
        await page.route(/TodoPage/, (route) =>
          isBack && visits > 1 ? route.continue() : route.fulfill({ status: 404 }),
        );
        await page.goto('pages/errors/error-404');
        await mainMenu(page).getByRole('link', { name: 'To-Do' }).click();
        await expect.poll(() => loads).toBe(2);
        if (!isBack) {
          await expect(page.getByRole('main').getByRole('alert')).toContainText('could not be loaded');
          await expect(mainMenu(page)).toBeVisible();
          expect(loads).toBe(2);
          await page.unrouteAll();
          await page.getByRole('button', { name: 'Try again' }).click();
        }
        await expect(todoLink(page, NOTES)).toBeVisible();
      },
    );
  }
});

test.describe('while the site is away, a chunk that fails to load', () => {
  test.use({ expectedErrors: /502|ERR_CONNECTION|dynamically imported module/ });

  for (const [how, answer] of [
    ['with no answer', (route) => route.abort('connectionrefused')],
    ["with a proxy's error", (route) => route.fulfill({ status: 502 })],
  ] as const) {
    test(`${how} leaves the app open, with a retry`, async ({ page }) => {
      await page.goto('pages/errors/error-404');
      await expect(mainMenu(page).getByRole('link', { name: 'To-Do' })).toContainText(/\d/);
      await page.route('**/*', answer);
      const asked = page.waitForRequest((request) => request.method() === 'HEAD');
      await mainMenu(page).getByRole('link', { name: 'To-Do' }).click();
      await (await asked).response();
      await expect(page.getByRole('main').getByRole('alert')).toContainText('could not be loaded');
      expect(await page.evaluate(() => sessionStorage.getItem('dashloom:reloaded'))).toBeNull();

      await page.unrouteAll();
      await page.getByRole('main').getByRole('button', { name: 'Try again' }).click();
      await expect(todoLink(page, NOTES)).toBeVisible();
    });
  }
});

test("a service worker left at the app's own scope is unregistered, and one beneath it is not", async ({
  page,
  context,
}) => {
  const scopes = () =>
    page.evaluate(async () =>
      (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => new URL(scope).pathname),
    );
  await context.route('**/old-worker.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '' }),
  );
  await page.goto('login');
  await expect(page.getByLabel('Username or email')).toBeVisible();
  await page.evaluate(async () => {
    for (const scope of ['/', '/other/']) await navigator.serviceWorker.register('/old-worker.js', { scope });
  });
  expect((await scopes()).toSorted()).toEqual(['/', '/other/']);
  await page.reload();
  await expect.poll(scopes).toEqual(['/other/']);
});
