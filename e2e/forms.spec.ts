import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expectAccessible, pressImeEnter, signIn, withSettings } from './support/actions';
import { expect, test } from './support/test';
import { titleField, todoLink, todoRow } from './support/todos';
import { withWorkshop } from './support/workshop';

test.use({ config: withWorkshop });

const NOTES = 'Write the release notes';
const save = (page: Page) => page.getByRole('button', { name: 'Save', exact: true }).click();
const store = (page: Page) => page.getByRole('button', { name: 'Store' }).click();
const stored = (page: Page) => page.getByRole('status', { name: 'Stored' });

async function edit(page: Page, title = NOTES) {
  await page.goto('apps/todo/all');
  await todoLink(page, title).click();
  await expect(titleField(page)).toHaveValue(title);
  return page;
}

async function openItem(page: Page, language = 'en') {
  await signIn(page, 'admin', { at: 'pages/errors/error-404' });
  await page.goto(withSettings('apps/workshop/items/1', { language }));
}

test("the schema's faults and the backend's refusals show on their fields, translated", async ({ page }) => {
  await page.goto(withSettings('apps/todo/all/new', { language: 'tr' }));
  const submit = page.getByRole('button', { name: 'Ekle' });
  await submit.click();
  await expect(page.getByLabel('Başlık')).toHaveAccessibleDescription('Bu alan zorunludur');
  await expect(page.getByLabel('Başlık')).toBeFocused();
  await page.getByLabel('Başlık').fill('Görev');
  await page.getByLabel('Başlangıç tarihi').fill('2030-05-02');
  await page.getByLabel('Bitiş tarihi').pressSequentially('05');
  await submit.click();
  await expect(page.getByLabel('Bitiş tarihi')).toHaveAccessibleDescription('Tarihi eksiksiz girin');
  await page.getByLabel('Bitiş tarihi').fill('2030-05-01');
  await submit.click();
  await expect(page.getByLabel('Bitiş tarihi')).toHaveAccessibleDescription(
    'Başlangıç tarihini veya sonrasını seçin',
  );
  await expect(page.getByLabel('Başlık')).toHaveValue('Görev');
});

test('two tabs that edit different fields both keep their edits', async ({ page, context }) => {
  const [first, second] = [await edit(page), await edit(await context.newPage())];
  await titleField(first).fill('New title');
  await second.getByLabel('Notes', { exact: true }).fill('New notes');
  await save(first);
  await expect(todoLink(first, 'New title')).toBeVisible();
  await save(second);
  await expect(todoRow(first, 'New title')).toContainText('New notes');
});

test('two tabs that edit one field are shown both versions', async ({ page, context }) => {
  const [first, second] = [await edit(page), await edit(await context.newPage())];
  for (const [tab, name] of [
    [first, 'first'],
    [second, 'second'],
  ] as const) {
    await titleField(tab).fill(`Title of the ${name}`);
    await tab.getByLabel('Notes', { exact: true }).fill(`Notes of the ${name}`);
  }
  await save(first);
  await expect(todoLink(first, 'Title of the first')).toBeVisible();
  await save(second);
  await expect(second.getByRole('radio', { name: 'Your version Title of the second' })).toBeChecked();
  await expectAccessible(second);
  await second.getByRole('radio', { name: 'The other version Notes of the first' }).check();
  await second.getByRole('button', { name: 'Save these' }).click();
  await expect(todoRow(first, 'Title of the second')).toContainText('Notes of the first');
});

test('an outside click, Escape, Back and a reload each ask before typed text is lost', async ({ page }) => {
  await edit(page);
  await titleField(page).fill('Half a thought');
  for (const leave of [
    () => page.mouse.click(10, 800),
    () => page.keyboard.press('Escape'),
    () => page.evaluate(() => history.back()),
  ]) {
    await leave();
    await page.getByRole('button', { name: 'Keep editing' }).click();
    await expect(titleField(page)).toHaveValue('Half a thought');
  }
  const asked = page
    .waitForEvent('dialog')
    .then(async (dialog) => dialog.dismiss().then(() => dialog.type()));
  await page.evaluate(() => location.reload());
  expect(await asked).toBe('beforeunload');

  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('button', { name: 'Discard' }).click();
  await expect(todoLink(page, NOTES)).toBeVisible();
});

test('the Enter that confirms an input method submits nothing', async ({ page }) => {
  await edit(page);
  await titleField(page).fill('日本');
  await pressImeEnter(titleField(page));
  await titleField(page).press('End');
  await page.keyboard.insertText('語');
  await page.keyboard.press('Enter');
  await expect(todoLink(page, '日本語')).toBeVisible();
});

test('text saved just before opening another record goes to the first alone', async ({ page }) => {
  await openItem(page);
  await page.getByLabel('Name').fill('Renamed');
  await page.getByRole('link', { name: 'Next item' }).evaluate((link: HTMLElement) => {
    document.querySelector('form')!.requestSubmit();
    link.click();
  });
  const discard = page.getByRole('button', { name: 'Discard' });
  await expect(stored(page)).toContainText('Gadget 2');
  await expect(discard).toHaveCount(0);
  await expect(page.getByLabel('Name')).toHaveValue('Gadget 2');
  await page.goBack();
  await expect(page.getByLabel('Name')).toHaveValue('Renamed');
});

for (const [language, text] of [
  ['ar', '١٢٫٥'],
  ['tr', '12,5'],
  ['en', '12.5'],
]) {
  test(`a money field takes ${text} in ${language}`, async ({ page }) => {
    await openItem(page, language);
    await page.getByLabel('Price').fill(text);
    await store(page);
    await expect(stored(page)).toContainText('"price":12.5,');
  });
}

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

test('a number field says why it refuses what it refuses', async ({ page }) => {
  await openItem(page);
  await page.getByLabel('Quantity').fill('1.5');
  for (const [text, reason] of [
    ['abc', 'Enter a number'],
    ['1.005', 'Use at most 2 decimals'],
    ['-1', 'Enter 0 or more'],
    ['', 'This field is required'],
  ]) {
    await page.getByLabel('Price').fill(text);
    await store(page);
    await expect(page.getByLabel('Price')).toHaveAccessibleDescription(reason);
  }
  await expect(page.getByLabel('Quantity')).toHaveAccessibleDescription('Enter a whole number');
  await expect(stored(page)).toContainText('"version":1');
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
