import { describe, expect, it } from 'vitest';
import { start } from './start';

const titles = (events: { title: string }[]) => events.map(({ title }) => title);

describe('the list of events', () => {
  it('is the reply to adding, updating and removing', async () => {
    const { admin, add } = await start();
    await add({ title: 'Team day', calendar: 'team' });
    const newEvent = {
      title: 'Trip',
      allDay: true,
      start: '2026-01-06',
      end: '2026-01-09',
      desc: 'By train',
    };
    const added = await admin.call('addEvent', { body: { newEvent } });
    expect(added).toMatchObject([newEvent, { title: 'Team day' }]);
    const event = { id: added[0]!.id, title: 'Journey' };
    expect(await admin.call('updateEvent', { body: { event } })).toMatchObject([
      { ...newEvent, ...event },
      {},
    ]);
    expect(titles(await admin.call('removeEvent', { body: { eventId: event.id } }))).toEqual(['Team day']);
    expect(titles(await (await admin.fetch('/api/calendar-app/events')).json())).toEqual(['Team day']);
    await expect(admin.call('removeEvent', { body: { eventId: event.id } })).rejects.toMatchObject({
      status: 404,
    });
  });

  it('sorts and pages across both calendars', async () => {
    const { admin, add } = await start();
    await add({ title: 'Room 10' });
    await add({ title: 'Room 2' });
    await add({ title: 'Room 3', calendar: 'team' });
    const page = await admin.call('events', { query: { sort: '-title', offset: 1, limit: 1 } });
    expect(page).toMatchObject({ total: 3, items: [{ title: 'Room 3' }] });
  });

  it.each([
    ['istanbul', 'İstanbul'],
    ['IŞIK', 'Işık'],
    ['isik', 'Işık'],
    ['احمد', 'أحمد'],
    ['كتاب', 'كِتاب'],
  ])('is searched so that %s finds %s', async (q, title) => {
    const { admin, add } = await start();
    const ids = [await add({ title }), await add({ location: title, calendar: 'team' })];
    await add();
    const hits = await (await admin.fetch(`/api/search?q=${q}`)).json();
    expect(hits.map(({ url }) => url)).toEqual(ids.map((id) => `/apps/calendar/${id}`));
    expect((await admin.call('events', { query: { q } })).total).toBe(2);
  });

  it.each([
    [{ title: ' ' }, 'newEvent.title'],
    [{ start: '2026-03-03' }, 'start'],
    [{ start: '2026-02-30T14:00:00Z' }, 'start'],
    [{ start: '2026-03-03T14:00:00' }, 'start'],
    [{ allDay: true }, 'start'],
    [{ end: '2026-03-03T13:00:00Z' }, 'end'],
    [{ allDay: true, start: '2026-03-03', end: '2026-03-03' }, 'end'],
    [{ timeZone: 'Mars/Olympus' }, 'timeZone'],
    [{ rule: 'FREQ=SECONDLY' }, 'rule'],
    [{ rule: 'FREQ=WEEKLY;BYDAY=XX' }, 'rule'],
    [{ rule: 'FREQ=DAILY;COUNT=5001' }, 'rule'],
    [{ rule: 'FREQ=DAILY;UNTIL=20260101' }, 'rule'],
    [{ rule: 'FREQ=DAILY;UNTIL=20269901' }, 'rule'],
    [{ rule: 'FREQ=DAILY', end: '2030-01-01T00:00:00Z' }, 'end'],
    [{ exceptionDates: ['soon'] }, 'exceptionDates.0'],
    [
      { overrides: [{ recurrenceId: '2026-03-03T14:00:00Z', start: '2026-03-04T14:00:00Z' }] },
      'overrides.0.end',
    ],
  ])('refuses %j', async (fields, field) => {
    const { add } = await start();
    await expect(add(fields)).rejects.toMatchObject({ code: 'invalid', fields: { [field]: {} } });
  });
});

describe('calendars', () => {
  it("keeps a user's own to them, and shares the team's", async () => {
    const { admin, staff, add } = await start();
    const eventId = await add({ title: 'Dentist' });
    await add({ title: 'Offsite', calendar: 'team' });
    const query = { from: '2026-03-01', to: '2026-04-01' };
    expect(titles(await staff.call('occurrences', { query }))).toEqual(['Offsite']);
    expect(titles(await admin.call('occurrences', { query: { ...query, calendar: 'private' } }))).toEqual([
      'Dentist',
    ]);
    await expect(staff.call('occurrence', { query: { eventId } })).rejects.toMatchObject({ status: 404 });
    await expect(staff.call('removeEvent', { body: { eventId } })).rejects.toMatchObject({ status: 404 });

    const body = await admin.call('changeOccurrence', {
      body: { eventId, scope: 'all', changes: { calendar: 'team' } },
    });
    expect(await staff.call('occurrence', { query: { eventId } })).toMatchObject({ title: 'Dentist' });
    await admin.call('undoEdit', { body });
    expect(titles(await staff.call('occurrences', { query }))).toEqual(['Offsite']);
    expect(await admin.call('occurrences', { query })).toHaveLength(2);
  });

  it('answers the second of two edits of one version with a conflict', async () => {
    const { admin, staff, add } = await start();
    const id = await add({ calendar: 'team' });
    const body = (title: string) => ({ eventId: id, version: 1, scope: 'all' as const, changes: { title } });
    await admin.call('changeOccurrence', { body: body('First') });
    const conflict = { status: 409, current: { title: 'First' } };
    await expect(staff.call('changeOccurrence', { body: body('Second') })).rejects.toMatchObject(conflict);
    const event = { id, version: 1, title: 'Second' };
    await expect(staff.call('updateEvent', { body: { event } })).rejects.toMatchObject(conflict);
  });
});

describe.each([
  ['America/Los_Angeles', '-08:00'],
  ['Europe/Istanbul', '+03:00'],
  ['Pacific/Auckland', '+13:00'],
])('in %s', (timeZone, offset) => {
  it("puts each event on the user's own days", async () => {
    const { add, between } = await start({ timeZone });
    const at = (time: string) => `2026-01-${time}:00${offset}`;
    await add({ title: 'Trip', allDay: true, start: '2026-01-06', end: '2026-01-09' });
    await add({ title: 'Early', start: at('06T00:30'), end: at('06T01:00') });
    await add({ title: 'Late', start: at('08T22:00'), end: at('09T00:00') });
    const days = [5, 6, 7, 8, 9].map((day) =>
      between(`2026-01-0${day}`, `2026-01-${String(day + 1).padStart(2, '0')}`),
    );
    expect((await Promise.all(days)).map(titles)).toEqual([
      [],
      ['Trip', 'Early'],
      ['Trip'],
      ['Trip', 'Late'],
      [],
    ]);
  });

  it("dates the samples from the user's day and clock", async () => {
    const { between } = await start({
      timeZone,
      samples: true,
      now: () => new Date(`2026-01-06T23:30:00${offset}`),
    });
    const lunch = (await between('2026-01-06', '2026-01-07')).find(
      ({ title }) => title === 'Lunch with Omar',
    );
    expect(lunch?.start).toBe(new Date(`2026-01-06T12:30:00${offset}`).toISOString());
  });
});

it('refuses a range that is empty or longer than a year', async () => {
  const { between } = await start();
  for (const to of ['2026-01-01', '2027-06-01'])
    await expect(between('2026-01-01', to)).rejects.toMatchObject({ status: 400 });
});
