import {
  expectAccessible,
  expectNoSidewaysScroll,
  mainMenu,
  moveTo,
  phone,
  submitLogin,
} from '../support/actions';
import { apiClient, signedInClient } from '../support/apiClient';
import { test } from '../support/server';
import { expect } from '../support/test';

test('a resource on the server is closed to guests, and shows each role what it may see', async ({
  page,
  startServer,
}) => {
  const { url } = await startServer(['--demo']);
  for (const path of ['sales/deals', 'core/people'])
    expect((await apiClient(url).get(path)).status).toBe(401);
  const admin = await signedInClient(url, 'admin');
  const add = async (path: string, record: object) => (await admin.post(`sales/${path}`, record)).body.id;
  const contract = await add('contracts', { title: 'Secret terms' });
  for (const [name, amount] of Object.entries({ Acme: 1.1, Birch: 2.1, Closed: 3.1 })) {
    const company = await add('companies', { name });
    await add('deals', { name: `${name} deal`, company, contract, amount, closeDate: '2030-03-01' });
    if (name === 'Closed') await admin.post('sales/companies/remove', { ids: [company] });
  }

  // The stream would replay those writes, and each refresh looks the names up again.
  await page.route('**/api/core/events', () => undefined);
  const lookups: string[] = [];
  page.on(
    'request',
    (request) => /api\/sales\/(companies|contracts)/.test(request.url()) && lookups.push(request.url()),
  );
  await page.goto(`${url}apps/sales/deals`);
  await submitLogin(page, 'staff');
  const rows = page.locator('tbody tr');
  await expect(rows.locator('td:nth-child(3)')).toHaveText(['Deleted or unavailable', 'Birch', 'Acme']);
  expect(lookups).toHaveLength(1);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Amount', expanded: false }).first().click();
  await page.getByLabel('To', { exact: true }).fill('2');
  await page.keyboard.press('Enter');
  await expect(rows).toHaveText([/Acme deal/]);
  await page.getByRole('link', { name: 'Acme deal' }).click();
  await expect(page.getByRole('definition').filter({ hasText: 'No access' })).toHaveCount(1);
  await page.getByRole('link', { name: 'Acme', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Acme', exact: true })).toBeVisible();
  await expect(page.getByRole('main').getByText('Edit').or(page.getByLabel('Delete'))).toHaveCount(0);
  await page.getByRole('main').getByRole('link', { name: 'Companies' }).click();
  await expect(rows).toHaveCount(2);
  await expect(page.getByText('New company').or(page.getByRole('checkbox'))).toHaveCount(0);
  await expect(mainMenu(page).getByRole('link', { name: 'Contracts' })).toHaveCount(0);

  await page.setViewportSize(phone);
  await moveTo(page, '/apps/dashboards/analytics');
  await expect(page.getByRole('region', { name: 'Pipeline' })).toContainText('€6.30');
  await expect(page.getByRole('table', { name: 'Stages' }).getByRole('row')).toHaveText([
    'StageAmount',
    'Lead€6.30',
  ]);
  await expect(page.getByRole('table', { name: 'Closing' }).getByRole('row')).toHaveText([
    'Close dateDeals',
    'Mar 20303',
  ]);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});
