import type { Page } from '@playwright/test';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  message,
  moveTo,
  phone,
  submitLogin,
  userMenu,
  withSettings,
} from './support/actions';
import { signedInClient } from './support/apiClient';
import {
  boxOf,
  button,
  choose,
  dayCell,
  drag,
  dragByTouch,
  events,
  expectTimes,
  field,
  grid,
  middleOf,
  press,
  slot,
  submit,
} from './support/calendar';
import { otherAppsConfig, test as serverTest } from './support/server';
import { expect, test } from './support/test';
import { openDevtools } from './support/devtools';

// The samples are dated from the day that a test runs, so work is done in 2024, which they never reach.

async function planATrip(page: Page) {
  await drag(page, await dayCell(page, '2024-03-04'), await dayCell(page, '2024-03-06'));
  await expect(field(page, 'End date')).toHaveValue('2024-03-06');
  await page.getByRole('radio', { name: 'Green' }).check();
  await choose(page, 'Calendar', 'Team');
  await submit(page, { Title: 'İstanbul fair' });
  await expectTimes(page, 'İstanbul fair', ['March 4 – March 6']);
  const [fair, cell] = [
    await boxOf(events(page, 'İstanbul fair')),
    await boxOf(page.locator('.rbc-day-bg').first()),
  ];
  expect(Math.round(fair.width / cell.width)).toBe(3);
}

async function moveTheTripAndBack(page: Page) {
  await drag(page, await middleOf(events(page, 'İstanbul fair')), await dayCell(page, '2024-03-13'));
  await expectTimes(page, 'İstanbul fair', ['March 12 – March 14']);
  await button(message(page, 'Event rescheduled'), 'Undo').click();
  await expectTimes(page, 'İstanbul fair', ['March 4 – March 6']);
}

/** Auckland changes its clocks on 7 April. */
async function keepAWeeklyMeeting(page: Page) {
  await button(page, 'Work week').click();
  await drag(page, await slot(page, 3, 10), await slot(page, 3, 11));
  await expect(field(page, 'End time')).toHaveValue('11:30');
  await choose(page, 'Repeat', 'Weekly');
  await submit(page, { Title: 'Sync', 'Start time': '14:00' });
  await expectTimes(page, 'Sync', ['March 7, 2:00 – 3:30 PM']);

  await button(page, 'Next').click();
  await expectTimes(page, 'Sync', ['March 14, 2:00 – 3:30 PM']);
  const { x, y } = await boxOf(events(page, 'Sync'));
  await drag(
    page,
    { x: x + 30, y: y + 10 },
    { ...(await slot(page, 1, 9)), y: (await slot(page, 1, 9)).y + 10 },
  );
  await button(page, 'Save').click();
  await expectTimes(page, 'Sync', ['March 12, 9:00 – 10:30 AM']);
  await expect(page.getByRole('dialog')).toBeHidden();
  await drag(page, await middleOf(page.locator('[data-edge=end]')), await slot(page, 1, 11.75));
  await button(page, 'Save').click();
  await expectTimes(page, 'Sync', ['March 12, 9:00 AM – 12:00 PM']);

  await button(page, 'Month').click();
  await events(page, 'Sync.*March 28').focus();
  await press(page, 'ArrowRight', 'Enter');
  await expect(page.getByRole('radio', { name: 'This event' })).toBeFocused();
  await press(page, 'ArrowDown', 'Enter');
  const [first, moved, third] = [
    'March 7, 2:00 – 3:30 PM',
    'March 12, 9:00 AM – 12:00 PM',
    'March 21, 2:00 – 3:30 PM',
  ];
  const later = (...days: string[]) => days.map((day) => `${day}, 2:00 – 3:30 PM`);
  await expectTimes(page, 'Sync', [first, moved, third, ...later('March 29', 'April 5')]);
  await expect(events(page, 'Sync.*March 29')).toBeFocused();

  await button(page, 'Next').click();
  await expectTimes(page, 'Sync', later('April 5', 'April 12', 'April 19', 'April 26', 'May 3'));
}

test.describe('in Los Angeles', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });

  test('a guest plans a trip on Mirage', { tag: '@journey' }, async ({ page }) => {
    await page.goto('apps/calendar?date=2024-03-07');
    await planATrip(page);
    await moveTheTripAndBack(page);
  });
});

serverTest.describe('in Auckland', () => {
  serverTest.use({ timezoneId: 'Pacific/Auckland' });

  serverTest("a user does a day's work on the server", async ({ page, startServer }) => {
    const { url } = await startServer(['--config', otherAppsConfig, '--demo']);
    await page.goto(`${url}apps/calendar?date=2024-03-07`);
    const asked = page.waitForRequest(/calendar-app\/occurrences/);
    await submitLogin(page, 'staff');
    expect((await asked).headers()['x-time-zone']).toBe('Pacific/Auckland');
    await planATrip(page);
    await keepAWeeklyMeeting(page);

    const admin = await signedInClient(url, 'admin');
    const { body } = await admin.get('calendar-app/occurrences?from=2024-03-01&to=2024-04-01');
    expect(body).toMatchObject([{ title: 'İstanbul fair', start: '2024-03-04', end: '2024-03-07' }]);
    await moveTo(page, '?view=agenda&date=2024-03-04');
    await expect(page.getByRole('link', { name: /^İstanbul fair/ })).toHaveCount(3);
    await admin.post('calendar-app/update-event', { event: { id: body[0].id, title: 'Book fair' } });
    await expect(page.getByRole('link', { name: /^Book fair/ })).toHaveCount(3);
  });
});

test.describe('in Istanbul', () => {
  test.use({ timezoneId: 'Europe/Istanbul', hasTouch: true });

  test("an input method's Enter does not send an event's form", async ({ page }) => {
    await page.goto(
      'apps/calendar/new?view=week&date=2024-01-09&start=2024-01-09T19:00Z&end=2024-01-09T21:00Z',
    );
    await field(page, 'Title').fill('日本');
    const input = await openDevtools(page);
    await input.send('Input.dispatchKeyEvent', {
      type: 'keyDown',
      key: 'Enter',
      text: '\r',
      windowsVirtualKeyCode: 229,
    });
    await page.keyboard.insertText('語');
    await expectAccessible(page);
    await field(page, 'Title').press('Enter');
    await expectTimes(page, '日本語', ['January 9, 10:00 PM – 12:00 AM']);
    await expect(page.getByRole('dialog')).toBeHidden();
    await expectAccessible(page);
  });

  test('in Arabic a drag lands where it is dropped, and the month fits a phone', async ({ page }) => {
    await page.goto(
      `${withSettings('apps/calendar/new', { language: 'ar' })}&date=2024-01-07&start=2024-01-07&end=2024-01-08`,
    );
    await submit(page, { العنوان: 'معرض' }, 'إضافة');
    const fair = events(page, 'معرض');
    await expect(grid(page).locator('time').first()).toHaveAttribute('datetime', '2023-12-30');
    await drag(page, await middleOf(fair), await dayCell(page, '2024-01-15'));
    await expect(fair).toHaveAccessibleName(/الاثنين/);
    await dragByTouch(
      page,
      await middleOf(page.locator('[data-edge=end]')),
      await dayCell(page, '2024-01-17'),
    );
    await expect(fair).toHaveAccessibleName(/الاثنين.*الأربعاء/);
    expect((await middleOf(fair)).x).toBeCloseTo((await dayCell(page, '2024-01-16')).x, -1.5);
    await page.setViewportSize(phone);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });

  test("at half past midnight, today's events are the new day's, and the dashboard loads no calendar code", async ({
    page,
  }) => {
    const scripts: string[] = [];
    page.on('request', (request) => scripts.push(request.url()));
    await page.clock.setFixedTime('2026-01-06T00:30:00+03:00');
    await page.goto('');
    await expect(userMenu(page)).toBeVisible();
    await press(page, 'ControlOrMeta+k');
    await page.getByRole('combobox', { name: 'Search' }).fill('lunch omar');
    await expect(page.getByRole('option', { name: /^Lunch with Omar/ })).toBeVisible();
    expect(scripts.filter((url) => /recurrence|CalendarPage/.test(url))).toEqual([]);
    await press(page, 'Escape');

    await button(page, 'Quick panel').click();
    await page.getByRole('link', { name: /^Lunch with Omar 12:30/ }).click();
    await expect(field(page, 'Start date')).toHaveValue('2026-01-06');
    await expect(page.locator('main time[aria-current]')).toHaveAttribute('datetime', '2026-01-06');
    expect(scripts.join()).toMatch(/recurrence.*CalendarPage/);
  });
});

for (const [timezoneId, date, offset] of [
  ['America/New_York', '2026-03-08', '-04:00'],
  ['America/Santiago', '2023-09-03', '-03:00'],
]) {
  test.describe(`when ${timezoneId} changes its clocks`, () => {
    test.use({ timezoneId });

    test('a 09:00 event lines up with the 09:00 label', async ({ page }) => {
      await page.goto(
        `apps/calendar/new?view=week&date=${date}&start=${date}T09:00${offset}&end=${date}T10:00${offset}`,
      );
      await submit(page, { Title: 'Brunch' });
      const hour = page.locator('.rbc-time-gutter .rbc-timeslot-group', { hasText: /^9:00\sAM/ });
      const [event, label] = [await boxOf(events(page, 'Brunch')), await boxOf(hour)];
      expect(Math.abs(event.y - label.y)).toBeLessThan(2);
      expect(Math.abs(event.height - label.height)).toBeLessThan(3);
    });
  });
}
