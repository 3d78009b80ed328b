import type { Page } from '@playwright/test';
import { expectAccessible, message, userMenu } from '../support/actions';
import { apiClient } from '../support/apiClient';
import { addTodo, todoLink } from '../support/todos';
import {
  changeChoices,
  expectChoices,
  expireAccessToken,
  GUARDED,
  logOut,
  restoreSession,
} from './support/actions';
import { backends, expect, test } from './support/test';

async function answerAtProvider(page: Page, answer: 'Allow' | 'Deny', name = '') {
  await page.getByRole('tab', { name: 'Auth0' }).click();
  await page.getByRole('button', { name: 'Continue to sign in' }).click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByRole('button', { name: answer }).click();
}

for (const { backend, role } of backends) {
  test.describe(backend, () => {
    test.use({ backend, expectedErrors: /status of 429/ });

    test('an Auth0 user signs in, keeps their choices, is renewed, and signs out at the provider', async ({
      page,
      context,
      baseURL,
      providers: { openId },
    }) => {
      const name = `Çağrı محمد ${backend}`;
      Object.assign(openId.tenant, { allowsOfflineAccess: true, listsOfflineAccess: true });
      await page.goto(GUARDED);
      await answerAtProvider(page, 'Deny');
      await expect(page.getByRole('main')).toContainText('The sign-in was refused or cancelled.');
      await expect(page).toHaveURL(`${baseURL}callback`);
      await expectAccessible(page);

      await page.getByRole('link', { name: 'Back to sign-in' }).click();
      await answerAtProvider(page, 'Allow', name);
      await expect(page).toHaveURL(baseURL + GUARDED);
      expect(openId.tenant.askedScopes).toContain('offline_access');
      await addTodo(page, 'Only mine');
      openId.limit.refusals = 1;
      await changeChoices(page, 'Auth0', backend);
      await expect.poll(() => openId.metadata.get(`auth0|${name}`)).toMatchObject({ shortcuts: [] });
      expect(openId.limit.refusals).toBe(0);

      await expireAccessToken(page);
      await restoreSession(page, 'Auth0', backend);
      await expect(userMenu(page)).toContainText(name);
      expect(openId.grantTypes.at(-1)).toBe('refresh_token');
      await expect(userMenu(page)).toContainText(new RegExp(role, 'i'));
      await expectChoices(page, true);

      const other = await context.newPage();
      await other.goto('apps/todo/all');
      await expect(todoLink(other, 'Only mine')).toBeVisible();
      await logOut(page);
      await expect(other).toHaveURL(`${baseURL}login`);
      await other.close();
      await page.getByRole('button', { name: 'Sign out' }).click();

      // The provider asks again, so its own session has ended too.
      await answerAtProvider(page, 'Allow', `Next ${backend}`);
      await expect(page).toHaveURL(`${baseURL}apps/todo/all`);
      await addTodo(page, 'Of the next');
      await expect(todoLink(page, 'Only mine')).toHaveCount(0);
      await expectChoices(page, false);
    });
  });
}

test.describe(() => {
  test.use({ backend: 'server', expectedErrors: /status of (401|503)/ });

  test('with no refresh token and no management API, a session goes on until it is ended', async ({
    page,
    baseURL,
    providers: { openId },
  }) => {
    Object.assign(openId.tenant, { allowsOfflineAccess: false, listsOfflineAccess: false });
    openId.limit.isAway = true;
    await page.goto(GUARDED);
    await expect(page.getByRole('tab')).toHaveText(['Dashloom', 'Firebase', 'Auth0', 'Acme ID']);
    await answerAtProvider(page, 'Allow', 'Patient');
    await expect(userMenu(page)).toContainText('Patient');
    expect(openId.tenant.askedScopes).not.toContain('offline_access');
    await changeChoices(page, 'Auth0', 'server');
    await page.reload();
    await expectChoices(page, true);

    openId.limit.isAway = false;
    await page.reload();
    await expectChoices(page, true);
    await expect.poll(() => openId.metadata.get('auth0|Patient')).toMatchObject({ shortcuts: [] });
    await expireAccessToken(page);
    await page.reload();
    await expectChoices(page, true);

    const token = await page.evaluate(() => localStorage.getItem('dashloom:provider')!.split(' ')[3]);
    await page.goto('healthz');
    const backend = apiClient(baseURL!, token);
    expect((await backend.get('auth/sessions')).body).toHaveLength(1);
    await backend.post('auth/sign-out');
    await page.goto(GUARDED);
    await expect(message(page, 'You have been signed out.')).toBeVisible();
    await page.reload();
    await expect(page.getByLabel('Username or email')).toBeVisible();
  });
});

test('an answer to a sign-in that this tab never started ends on a message', async ({ page }) => {
  await page.goto('callback?code=old&state=unknown');
  await expect(page.getByRole('main')).toContainText('No sign-in is under way in this tab.');
});
