import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expectAccessible, pressImeEnter, signIn, withSettings } from './support/actions';
import { expect, test } from './support/test';
import { titleField, todoLink } from './support/todos';
import { withWorkshop } from './support/workshop';

test.use({ config: withWorkshop });

const NOTES = 'Write the release notes';
const store = (page: Page) => page.getByRole('button', { name: 'Store' }).click();
const stored = (page: Page) => page.getByRole('status', { name: 'Stored' });

async function openItem(page: Page, language = 'en') {
  await signIn(page, 'admin', { at: 'pages/errors/error-404' });
  await page.goto(withSettings('apps/workshop/items/1', { language }));
}

test('the Enter that confirms an input method submits nothing, and a half-typed date is not taken for none', async ({
  page,
}) => {
  await page.goto('apps/todo/all');
  await todoLink(page, NOTES).click();
  await expect(titleField(page)).toHaveValue(NOTES);
  await titleField(page).fill('日本');
  await pressImeEnter(titleField(page));
  await titleField(page).press('End');
  await page.keyboard.insertText('語');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await todoLink(page, '日本語').click();
  await expect(titleField(page)).toHaveValue('日本語');
  await page.getByLabel('Start date').fill('');
  await page.getByLabel('Start date').pressSequentially('05');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByLabel('Start date')).toHaveAccessibleDescription('Enter a complete date');
});

test('in Arabic a phone number keeps its order, while other text follows its own letters', async ({
  page,
}) => {
  await openItem(page, 'ar');
  await page.getByLabel('Phone').fill('+90 532 123 45 67');
  await expect(page.getByLabel('Phone')).toHaveCSS('direction', 'ltr');
  await expect(page.getByLabel('Name')).toHaveCSS('direction', 'ltr');
  await page.getByLabel('Name').fill('مفتاح');
  await expect(page.getByLabel('Name')).toHaveCSS('direction', 'rtl');
});

test('tags, a choice and files are stored, and a file comes back byte for byte', async ({ page }) => {
  await openItem(page);
  const buffer = Buffer.from([0, 255, 128, 10, 13]);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'çizim.bin', mimeType: 'application/octet-stream', buffer });
  await expect(page.getByRole('button', { name: 'çizim.bin', exact: true })).toBeVisible();
  await page.getByRole('combobox', { name: 'Kind' }).click();
  await page.getByRole('option', { name: 'Part' }).click();
  await page.getByLabel('Tags').pressSequentially('red, red,blue\nunfinished');
  await store(page);
  await expect(stored(page)).toContainText(/"kind":"part".*"tags":\["red","blue","unfinished"\]/);
  await expectAccessible(page);

  await page.reload();
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'çizim.bin', exact: true }).click();
  expect(readFileSync(await (await downloading).path())).toEqual(buffer);
});

// Chromium reports a handler as soon as the sanitiser parses it, though nothing runs it.
test.describe(() => {
  test.use({ expectedErrors: /inline event handler violates/ });
  test('stored HTML runs nothing, loads nothing remote unasked, and is readable in a dark theme', async ({
    page,
  }) => {
    await page.goto(withSettings('apps/workshop/controls', { theme: { main: 'defaultDark' } }));
    const preview = page.getByRole('region', { name: 'Preview' });
    // Another origin, but on this machine, and answered here.
    const remote = 'http://127.0.0.1:9/pixel.svg';
    let requests = 0;
    await page.route(remote, (route) =>
      route.fulfill({
        contentType: 'image/svg+xml',
        body: `<svg xmlns="http://www.w3.org/2000/svg" id="n${++requests}"/>`,
      }),
    );
    await page
      .getByLabel('HTML')
      .fill(
        `<p style="color:#000;background:url(${remote})" onclick="document.title='ran'">Black text</p><script>document.title='ran'</script>` +
          `<style>p{background:url(${remote})}</style><img src="${remote}" alt="A chart"><a href="javascript:void 0">Link</a>`,
      );
    await preview.getByText('Black text').click();
    await expect(page).not.toHaveTitle('ran');
    await expect(preview.getByText('Black text')).toHaveCSS('color', 'rgb(0, 0, 0)');
    await expect(preview.getByText('Black text').locator('..')).toHaveCSS(
      'background-color',
      'rgb(255, 255, 255)',
    );
    await expect(preview.locator('img, script, style, [onclick], [href]')).toHaveCount(0);
    await expectAccessible(page);
    expect(requests).toBe(0);
    await preview.getByRole('button', { name: 'Show images' }).click();
    await expect.poll(() => requests).toBe(1);
  });
});
