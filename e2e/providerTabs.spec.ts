import { expectAccessible } from './support/actions';
import { expect, test } from './support/test';

test('providers that are not set up say how to, and load no code', async ({ page }) => {
  const warnings: string[] = [];
  const requests: string[] = [];
  page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
  page.on('request', (request) => requests.push(request.url()));
  await page.goto('login');
  await expect(page.getByRole('tab')).toHaveText(['JWT', 'Firebase', 'Auth0']);
  const tabsTop = async () => (await page.getByRole('tablist').boundingBox())!.y;
  const top = await tabsTop();
  await page.getByRole('tab', { name: 'Firebase' }).click();
  await expect(page.getByRole('tabpanel', { name: 'Firebase' })).toContainText(
    'plugins.auth-firebase.options.apiKey',
  );
  expect(await tabsTop()).toBe(top);
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('tabpanel', { name: 'Auth0' })).toContainText('Auth0 is not set up.');
  await expectAccessible(page);
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('tab', { name: 'JWT', selected: true })).toBeFocused();

  for (const name of ['Firebase', 'Auth0'])
    expect(warnings).toContain(`${name} Service didn't initialize, check your configuration`);
  expect(requests.filter((address) => /firebase|auth0|loadProvider/i.test(address))).toEqual([]);
});

test('a refused sign-in ends on a message, and stays there', async ({ page }) => {
  await page.goto('callback?error=access_denied');
  await expect(page.getByRole('main')).toContainText('The sign-in was refused or cancelled.');
  await page.getByRole('link', { name: 'Back to sign-in' }).click();
  await expect(page.getByLabel('Username or email')).toBeVisible();
});
