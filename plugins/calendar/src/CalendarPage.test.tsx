import {
  click,
  eventually,
  expectAccessible,
  field,
  fill,
  find,
  press,
} from '@dashloom/core/testing/screens';
import { it } from 'vitest';
import { start } from './api/__tests__/start';

const WEEK = 'apps/calendar?view=week&date=2024-01-09';

/** The days and times that the grid says an event has, without the weekdays. */
const timesOf = (title: string) =>
  [...document.querySelectorAll('[data-event]')]
    .filter(({ textContent }) => textContent.includes(title))
    .map((event) => event.lastElementChild!.textContent.replace(/\s/g, ' ').replace(/^, |\w+day, /g, ''));
const eventOf = async (title: string) => find('button', new RegExp(`^${title}`), await find('application'));

it('makes an event by keyboard alone, and asks before Back loses its title', async () => {
  await (await start()).admin.open(WEEK);
  (await find('application')).focus();
  await press('{ArrowDown}{ArrowRight}{ArrowDown}{Shift>}{ArrowDown}{/Shift}');
  await eventually(() => timesOf('New event')).toEqual(['January 10, 9:30 – 11:00 AM']);
  await press('{Enter}');
  await eventually(() => field('Title')).toHaveFocus();
  await press('日本語');
  await expectAccessible(await find('dialog'));
  history.back();
  await click('button', 'Keep editing', await find('alertdialog'));
  await eventually(() => field('Title')).toHaveFocus();
  await press('{Enter}');
  await eventually(() => timesOf('日本語')).toEqual(['January 10, 9:30 – 11:00 AM']);
});

it('keeps an event that ends at midnight on its own day', async () => {
  await (await start()).admin.open(WEEK);
  await click('link', 'New event');
  await fill('Title', 'Late film');
  await fill('Start time', '22:00');
  await fill('End date', '2024-01-10');
  await fill('End time', '00:00');
  await click('button', 'Add', await find('dialog'));
  await eventually(() => timesOf('Late film')).toEqual(['January 9, 10:00 PM – 12:00 AM']);
  await expectAccessible(await find('application'));
});

it("keeps typed text and another tab's edit with their own event", async () => {
  const { admin, add } = await start();
  const at = (hour: number) => new Date(2024, 0, 9, hour).toISOString();
  const id = await add({ title: 'Review', start: at(9), end: at(10) });
  await add({ title: 'Lunch', start: at(12), end: at(13) });
  await admin.open('apps/calendar?view=day&date=2024-01-09');
  (await eventOf('Review')).focus();
  await press('{Enter}');
  await fill('Title', 'Mine');
  await admin.call('updateEvent', { body: { event: { id, title: 'Theirs', location: 'Room 2' } } });
  await click('button', 'Save', await find('dialog'));
  await click('radio', /^Your version/, await find('radiogroup', /Title/));
  await click('button', 'Save these');

  await click('button', /^Lunch/, await find('application'));
  await eventually(() => field('Title')).toHaveValue('Lunch');
  await press('{Escape}');
  await click('button', /^Mine/, await find('application'));
  await eventually(() => field('Location')).toHaveValue('Room 2');
});
