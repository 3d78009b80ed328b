import {
  all,
  click,
  eventually,
  fill,
  find,
  heldMessage,
  press,
  textsOf,
} from '@dashloom/core/testing/screens';
import { expect, it } from 'vitest';
import { start } from './api/__tests__/start';

const MARCH = 'apps/calendar?date=2024-03-07';

const shown = (title: string) =>
  [...document.querySelectorAll<HTMLElement>('[data-event]')].filter(({ textContent }) =>
    textContent.includes(title),
  );
const daysOf = (title: string) => () =>
  shown(title).map((event) => /(March|April) \d+/.exec(event.lastElementChild!.textContent)![0]);

async function openEvent(title: string, day: string) {
  await eventually(daysOf(title)).toContain(day);
  await click('button', new RegExp(`^${title}.*${day},`), await find('application'));
  return find('dialog');
}

async function choose(label: string, option: string, parent: HTMLElement) {
  await click('combobox', new RegExp(`^${label}`), parent);
  await click('option', option, await find('listbox'));
}

async function withWeeklySync() {
  const app = await start({ timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone });
  const at = (hour: number) => new Date(2024, 2, 7, hour).toISOString();
  await app.add({ title: 'Sync', start: at(14), end: at(15), rule: 'FREQ=WEEKLY;BYDAY=TH' });
  return app;
}

it('renames a whole series, stops its repeating with an Undo, and deletes from one occurrence on', async () => {
  const days = ['March 7', 'March 14', 'March 21', 'March 28', 'April 4'];
  await (await withWeeklySync()).admin.open(MARCH);
  let dialog = await openEvent('Sync', 'March 21');
  await click('radio', 'All events', dialog);
  await fill('Title', 'Old sync');
  await click('button', 'Save', dialog);
  await eventually(daysOf('Old sync')).toEqual(days);

  dialog = await openEvent('Old sync', 'March 21');
  await choose('Repeat', 'Does not repeat', dialog);
  await click('radio', 'All events', await find('dialog'));
  await click('button', 'Save', dialog);
  const notice = await heldMessage('The event no longer repeats');
  await eventually(daysOf('Old sync')).toEqual(['March 21']);
  await click('button', 'Undo', notice);
  await eventually(daysOf('Old sync')).toEqual(days);

  await click('button', 'Delete', await openEvent('Old sync', 'March 21'));
  const question = await find('dialog', 'Delete a repeating event');
  await click('radio', 'This and following', question);
  await click('button', 'Delete', question);
  await eventually(daysOf('Old sync')).toEqual(['March 7', 'March 14']);
});

it('opens an event from the palette, and leaves out of the agenda a calendar that is not shown', async () => {
  const { admin, add } = await withWeeklySync();
  const fair = { title: 'İstanbul fair', allDay: true, start: '2024-03-04', end: '2024-03-07' };
  await add({ ...fair, calendar: 'team', color: 'green' });
  await admin.open('apps/calendar?view=day&date=2024-01-09');
  const main = await find('main');
  await press('{Control>}k{/Control}');
  await fill(await find('combobox', 'Search'), 'istanbul fair');
  await click('option', /^İstanbul fair/);
  expect(await find('radio', 'Green')).toBeChecked();
  await click('button', 'Cancel', await find('dialog'));

  await click('button', 'Agenda', main);
  const agenda = () => textsOf(all('link', /^(İstanbul fair|Sync)/, main)).map((text) => text.slice(0, 4));
  await eventually(agenda).toEqual(['İsta', 'İsta', 'İsta', 'Sync', 'Sync', 'Sync', 'Sync']);
  await choose('Calendars shown', 'Private', main);
  await eventually(agenda).toEqual(['Sync', 'Sync', 'Sync', 'Sync']);
});
