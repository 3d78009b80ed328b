import { expectAccessible, signIn } from './support/actions';
import { expect, test } from './support/test';
import { withWorkshop } from './support/workshop';

test.use({ config: withWorkshop });

const logo = {
  name: 'logo.svg',
  mimeType: 'image/svg+xml',
  buffer: Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>'),
};

test('a plugin of JSON alone stores, shows and removes an image', async ({ page }) => {
  const image = page.getByRole('img', { name: 'Logo' });
  const edit = page.getByRole('link', { name: 'Edit' });
  async function save() {
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(edit).toBeVisible();
  }
  await signIn(page, 'admin', { at: 'apps/sales/companies/new' });
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Işık Enerji');
  await page.locator('[type=file]').setInputFiles(logo);
  await expect(image).toBeVisible();
  await expectAccessible(page);
  await save();
  await page.reload();
  await expect(image).toHaveJSProperty('naturalWidth', 8);
  await expectAccessible(page);

  await edit.click();
  await page.getByRole('button', { name: 'Remove Logo' }).click();
  await save();
  await expect(page.locator('main dl').first().getByRole('definition').last()).toHaveText(/None/);
});
