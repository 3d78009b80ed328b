import type { Page } from '@playwright/test';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  phone,
  submitLogin,
  withSettings,
} from './support/actions';
import { signedInClient } from './support/apiClient';
import { otherAppsConfig, test as serverTest } from './support/server';
import { expect, test } from './support/test';

const ADDRESS = 'apps/dashboards/project';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const widget = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const titles = (page: Page) => page.getByRole('main').getByRole('heading', { level: 2 });
const figure = (page: Page, name: string) => widget(page, name).getByRole('paragraph').first();
const choose = (page: Page, name: string) => page.getByRole('menuitemradio', { name }).click();

async function dayOfWork(page: Page) {
  await expect(widget(page, 'Due tasks')).toContainText('Sample data');
  await widget(page, 'Due tasks').getByRole('button').click();
  await choose(page, 'Tomorrow');
  await widget(page, 'Issues').getByRole('button').click();
  await choose(page, 'Last week');
  await expect(widget(page, 'Issues').getByRole('img')).toHaveAccessibleName(/^Last week/);
  await expect(widget(page, 'Issues').getByRole('rowheader').first()).toHaveText(/^Monday/);
  await button(page, 'mph').click();
  await button(page, /°F/).click();
  await expect(widget(page, 'Weather')).toContainText(/\d°F.*London.*\d mph/);

  const proposals = await figure(page, 'Feature proposals').innerText();
  await button(page, 'Project: Customer portal').click();
  await choose(page, 'Mobile app');
  await expect(widget(page, 'Weather')).toContainText(/°F.*Toronto/);
  await expect(figure(page, 'Feature proposals')).not.toHaveText(proposals);

  await button(page, 'Arrange widgets').click();
  await page.getByRole('checkbox', { name: 'Overdue tasks' }).press('Space');
  await button(page, 'Move Due tasks down').press('Enter');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(/^Due tasks: 3 of/);
  await button(page, 'Save').click();
  await expect(titles(page)).toContainText(['Open issues', 'Due tasks', 'Feature proposals']);

  await page.getByRole('tab', { name: 'Budget' }).click();
  await expect(widget(page, 'Budget details').getByRole('row').last()).toContainText(
    await figure(page, 'Budget distribution').innerText(),
  );
  await page.getByRole('tab', { name: 'Team' }).click();
  const members = widget(page, 'Team members').getByRole('rowheader');
  await expect(members).toHaveCount(20);
  for (const [typed, name] of [
    ['IŞIK', /Işık/],
    ['احمد', /أحمد/],
  ] as const) {
    await page.getByRole('searchbox').fill(typed);
    await expect(members).toHaveText([name]);
  }
  await page.getByRole('tab', { name: 'Home' }).click();
  await expect(page).not.toHaveURL(/tab=/);
  await page.reload();
  await expect(button(page, 'Day: Tomorrow')).toBeVisible();
  await expect(titles(page).first()).toHaveText('Open issues');
  await expect(widget(page, 'Overdue tasks')).toHaveCount(0);
}

test("a day on the project dashboard, in the browser, beside other plugins' widgets", async ({ page }) => {
  await page.goto(ADDRESS);
  await dayOfWork(page);
  await expect(widget(page, 'Recent notes')).toBeVisible();
  await expectAccessible(page);

  const chart = widget(page, 'Issues').getByRole('img');
  const width = async () => (await chart.locator('svg').boundingBox())!.width;
  const unfolded = await width();
  await button(page, 'Fold the menu').click();
  await expect.poll(width).toBeGreaterThan(unfolded);
  await button(page, 'Unfold the menu').click();
  await expect.poll(width).toBe(unfolded);
  await expectNoSidewaysScroll(page);

  for (const [typed, option, address] of [
    ['istanbul', 'İstanbul store opening', /project\/istanbul-store$/],
    ['project budget', 'Show the project budget', /project\?tab=budget$/],
  ] as const) {
    await page.keyboard.press('Control+k');
    await page.getByRole('combobox').fill(typed);
    await page.getByRole('option', { name: option }).click();
    await expect(page).toHaveURL(address);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
});

serverTest('on the server it shows a new project as an admin feeds it', async ({ page, startServer }) => {
  const { url } = await startServer(['--config', otherAppsConfig, '--demo']);
  await page.goto(url + ADDRESS);
  await submitLogin(page, 'staff');
  await expect(widget(page, 'Due tasks')).toContainText('Sample data');

  const admin = await signedInClient(url, 'admin');
  await admin.post('project-dashboard-app/projects', { id: 'bridge', name: 'Bridge' });
  await button(page, 'Project: Customer portal').click();
  await choose(page, 'Bridge');
  await expect(widget(page, 'Open issues')).toContainText(
    'They appear here once an administrator sends them.',
  );
  await admin.post('project-dashboard-app/feeds', {
    projectId: 'bridge',
    feeds: { openIssues: { count: 7, extra: 2 } },
  });
  await expect(widget(page, 'Open issues')).toHaveText('Open issues7Closed today: 2');
});

test('the analytics dashboard is arranged by dragging, and reset', async ({ page }) => {
  await page.goto('apps/dashboards/analytics');
  await expect(page.getByText(/^Figures up to.*Sample data$/)).toBeVisible();
  await button(page, 'Arrange widgets').click();
  const rows = page.getByRole('dialog').getByRole('listitem');
  await rows.nth(1).dragTo(rows.first());
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(titles(page).first()).toHaveText('Conversions');
  await button(page, 'Arrange widgets').click();
  await button(page, 'Reset').click();
  await button(page, 'Save').click();
  await expect(titles(page).first()).toHaveText('Yearly sales');
});

test('in Arabic on a phone, numbers and addresses keep their order', async ({ page }) => {
  await page.setViewportSize(phone);
  await page.goto(`${withSettings(ADDRESS, { language: 'ar' })}&tab=team&q=isik`);
  for (const name of ['+90 212 555 0110', 'cagri.isik@example.com'])
    await expect(page.getByRole('link', { name })).toHaveCSS('direction', 'ltr');
  await page.getByRole('tab', { name: 'الميزانية' }).click();
  await expect(page.getByRole('rowheader', { name: 'الإجمالي' })).toBeVisible();
  await expectNoSidewaysScroll(page);
});
