import { describe, expect, it, vi } from 'vitest';
import { writeEvents } from '../../transfer/writeEvents';
import { HOUR } from '../../time/wallClock';
import type { Event } from '../generated';
import { assertBearable, checked, expandAll, findOccurrence } from '../series/recurrence';
import { start } from './start';

const yearLong = { rule: 'FREQ=HOURLY', start: '2026-01-01T00:00:00Z', end: '2027-01-01T00:00:00Z' };
const never = { rule: 'FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30' };
const hoursOn = (count: number) =>
  Array.from({ length: count }, (_, hour) => new Date(Date.UTC(2026, 3) + hour * HOUR).toISOString());

describe('a new series', () => {
  it.each([
    [yearLong, { end: { code: 'crowded', limit: 100 } }],
    [{ ...yearLong, rule: 'FREQ=DAILY' }, { end: { code: 'crowded' } }],
    [{ ...yearLong, rule: null, extraDates: hoursOn(101) }, { end: { code: 'crowded' } }],
    [never, { rule: { code: 'neverOccurs' } }],
    [{ rule: 'FREQ=WEEKLY;BYDAY=MO;BYSETPOS=3' }, { rule: { code: 'neverOccurs' } }],
    [{ rule: 'FREQ=HOURLY;INTERVAL=2;BYHOUR=3' }, { rule: { code: 'neverOccurs' } }],
  ])('is refused as case %#', async (fields, faults) => {
    await expect((await start()).add(fields)).rejects.toMatchObject({ fields: faults });
  });

  it('may be hourly, long or rare, but cannot be edited into a fault', async () => {
    const { add, admin, between } = await start();
    const id = await add({ rule: 'FREQ=HOURLY' });
    expect(await between('2026-04-01', '2027-04-01')).toHaveLength(8760);
    await add({ ...yearLong, rule: 'FREQ=WEEKLY' });
    await add({ rule: 'FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=29;BYDAY=MO' });
    await add({ rule: 'FREQ=WEEKLY;BYDAY=MO;UNTIL=20260304' });
    for (const changes of [never, { end: yearLong.end }]) {
      await expect(admin.call('updateEvent', { body: { event: { id, ...changes } } })).rejects.toMatchObject({
        status: 400,
      });
      await expect(
        admin.call('changeOccurrence', {
          body: { eventId: id, recurrenceId: '2026-03-03T14:00:00Z', scope: 'all', changes },
        }),
      ).rejects.toMatchObject({ status: 400 });
    }
  });

  it("counts against its maker's share of the team's calendar, around its own time", async () => {
    const { add, admin, staff } = await start();
    const overrides = hoursOn(48).map((recurrenceId) => ({ recurrenceId, desc: 'x'.repeat(20_000) }));
    const large = { calendar: 'team' as const, overrides };
    const deleted = await admin.call('removeOccurrence', {
      body: { eventId: await add(large), scope: 'all' },
    });
    for (let count = 0; count < 10; count++) await add(large);
    await expect(add(large)).rejects.toMatchObject({ code: 'teamShare' });
    await expect(admin.call('undoEdit', { body: { before: deleted.before } })).rejects.toMatchObject({
      code: 'teamShare',
    });
    const later = { start: '2027-03-03T14:00:00Z', end: '2027-03-03T15:00:00Z' };
    await add({ ...later, calendar: 'team' });
    await staff.call('addEvent', { body: { newEvent: { ...large, ...later, title: 'Mine' } } });
  });
});

describe('a series that is already stored', () => {
  const stored = (fields: Partial<Event>): Event =>
    checked({
      id: 'a',
      version: 1,
      title: 'Old',
      desc: '',
      location: '',
      color: null,
      status: 'confirmed',
      allDay: false,
      start: '2026-03-03T14:00:00Z',
      end: '2026-03-03T15:00:00Z',
      calendar: 'team',
      uid: null,
      rule: null,
      timeZone: null,
      extraDates: [],
      exceptionDates: [],
      overrides: [],
      spanStart: null,
      spanEnd: null,
      ...fields,
    });
  const days = (from: string, to: string) => ({
    from: Date.parse(from),
    to: Date.parse(to),
    timeZone: 'UTC',
  });
  const december = days('2026-12-01', '2027-01-01');
  const daily = stored({ id: 'daily', rule: 'FREQ=DAILY' });

  it('is one entry where it would crowd a day, and can be opened and edited', () => {
    const old = stored({ ...yearLong, desc: 'x'.repeat(20_000) });
    expect(expandAll([old, daily], days('2026-12-01', '2026-12-02'))).toMatchObject([
      { id: 'daily' },
      { id: 'a', isSummary: true, allDay: true, start: '2026-12-01', end: '2026-12-02' },
    ]);
    expect(expandAll([old], days('2027-01-01', '2028-01-01'))).toMatchObject([{ isSummary: true }]);
    expect(findOccurrence(old, undefined, new Date('2026-12-01')).title).toBe('Old');
    expect(() => assertBearable({ ...old, title: 'Renamed' }, old)).not.toThrow();
  });

  it('has only its first occurrence if its rule never occurs', () => {
    const old = stored(never);
    expect(expandAll([old], december)).toEqual([]);
    expect(expandAll([old], days('2026-03-01', '2026-04-01'))).toHaveLength(1);
    expect(findOccurrence(old, undefined, new Date('2026-12-01')).start).toBe(old.start);
    expect(() => assertBearable({ ...old, title: 'Renamed' }, old)).not.toThrow();
  });

  it('shares a reply of bounded size, in which ordinary series stay whole', () => {
    const hourly = Array.from({ length: 20 }, (_, id) =>
      stored({ id: String(id), rule: 'FREQ=HOURLY', desc: 'x'.repeat(20_000) }),
    );
    vi.spyOn(performance, 'now').mockReturnValue(0);
    const found = expandAll([...hourly, daily], december);
    expect(JSON.stringify(found).length).toBeLessThan(5.1 * 2 ** 20);
    expect(found.filter(({ id }) => id === 'daily')).toHaveLength(31);
    expect(new Set(found.map(({ id }) => id)).size).toBe(21);
    expect(found.at(-1)).toMatchObject({ isSummary: true, isDescCut: true });
  });

  it('is summarised once the time is up', () => {
    vi.spyOn(performance, 'now').mockReturnValueOnce(0).mockReturnValue(2001);
    expect(expandAll([daily], december)).toMatchObject([{ isSummary: true }]);
  });

  it('is exported without its description once for each changed occurrence', async () => {
    const overrides = hoursOn(500).map((recurrenceId) => ({ recurrenceId, title: 'Changed' }));
    const old = stored({ rule: 'FREQ=HOURLY', desc: 'x'.repeat(20_000), overrides });
    const text = new TextDecoder().decode((await writeEvents([old], new Date())).bytes);
    expect([text.match(/^DESCRIPTION/gm)?.length, text.match(/^RECURRENCE-ID/gm)?.length]).toEqual([1, 500]);
  });
});

it("takes 2,000 of one user's team events around one time, by import and form together", async () => {
  const { add, admin } = await start();
  await add({ calendar: 'team' });
  const lines = ['BEGIN:VEVENT', 'DTSTART:20260304T090000Z', 'X-DASHLOOM-CALENDAR:team', 'END:VEVENT', ''];
  const bytes = `BEGIN:VCALENDAR\n${lines.join('\n').repeat(2000)}END:VCALENDAR`;
  expect(await admin.importFile({ name: 'many.ics', bytes })).toMatchObject({
    added: 1999,
    skipped: { length: 1 },
  });
  await expect(add({ calendar: 'team' })).rejects.toMatchObject({ code: 'teamShare' });
});
