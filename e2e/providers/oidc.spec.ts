import { userMenu } from '../support/actions';
import { expireAccessToken, GUARDED } from './support/actions';
import { expect, test } from './support/test';

test.use({ backend: 'server' });

test('a company user gets in by their group, and their role follows it', async ({
  page,
  baseURL,
  providers: { openId },
}) => {
  Object.assign(openId.tenant, { allowsOfflineAccess: true, listsOfflineAccess: true });
  openId.groups.set('auth0|Ada', ['sales']);
  async function signInAs(name: string) {
    await page.getByRole('tab', { name: 'Acme ID' }).click();
    await page.getByRole('button', { name: 'Continue with Acme ID' }).click();
    await page.getByLabel('Name', { exact: true }).fill(name);
    await page.getByRole('button', { name: 'Allow' }).click();
  }
  await page.goto(GUARDED);
  await signInAs('Stranger');
  await expect(page.getByRole('main')).toContainText('gives you no access to this app');
  await page.getByRole('link', { name: 'Back to sign-in' }).click();
  await signInAs('Ada');
  await expect(page).toHaveURL(baseURL + GUARDED);
  await expect(userMenu(page)).toContainText(/Ada.*Staff/);

  openId.groups.set('auth0|Ada', ['everyone']);
  await expireAccessToken(page);
  await page.reload();
  await expect(userMenu(page)).toContainText(/Ada.*User/);
});
