import { expect, it } from 'vitest';
import { expand } from '../../../../../plugins/calendar/src/api/series/expand';
import { dryRun, indexed, withSamples } from './dryRun';

const YEAR = 366 * 86_400_000;

withSamples('sample calendars', () => {
  it('has files to read', () => expect(indexed('ics')).not.toEqual([]));

  it.each(indexed('ics'))('reads $path', async ({ path, expect: { events, firstSeries } }) => {
    const { records, skipped } = await dryRun('calendar', path, { timeZone: 'Pacific/Auckland' });
    const wanted = events.filter(({ isOverride }) => !isOverride);
    expect({ records, skipped }).toMatchObject({
      records: wanted.map(({ rrule = null, status, ...event }) => ({
        ...event,
        rule: rrule,
        ...(status && { status: status.toLowerCase() }),
      })),
      skipped: [],
    });
    if (!firstSeries) return;

    const from = Date.parse(records[0].start) - YEAR;
    const occurrences = expand(records[0], from, from + 4 * YEAR, 'UTC').toSorted((a, b) =>
      a.start.localeCompare(b.start),
    );
    const starts = occurrences.map(({ start }) => start.replace('.000', ''));
    expect(firstSeries.complete ? starts : starts.slice(0, 3)).toEqual(firstSeries.firstStarts);
    for (const { title, start } of events.filter(({ isOverride }) => isOverride))
      expect(occurrences[starts.indexOf(start)].title).toBe(title);
  });
});
