import { expect, it } from 'vitest';
import { DAY, HOUR } from '../time/wallClock';
import { arrowOf, dropped, firstPeriod, nudged } from './placing';

const friday = Date.parse('2026-01-09');
const meeting = firstPeriod(friday, false);
const arrow = (key: string, shiftKey = false, isRtl = false) => arrowOf({ key, shiftKey }, isRtl)!;

it('moves towards the side that the arrow points to, in either direction of writing', () => {
  expect(nudged(meeting, arrow('ArrowLeft'), 'week', []).start).toBe(meeting.start - DAY);
  expect(nudged(meeting, arrow('ArrowLeft', false, true), 'week', []).start).toBe(meeting.start + DAY);
});

it('steps over the weekend of a work week', () => {
  expect(nudged(meeting, arrow('ArrowRight'), 'workWeek', [6, 0]).start).toBe(meeting.start + 3 * DAY);
});

it('never shrinks an event to nothing', () => {
  const short = nudged(meeting, arrow('ArrowUp', true), 'day', []);
  expect(short.end - short.start).toBe(HOUR / 2);
  expect(nudged(short, arrow('ArrowUp', true), 'day', [])).toEqual(short);
});

it('changes the kind of an event dropped across the all-day line', () => {
  expect(dropped(meeting, meeting.start, 'allDayRow')).toEqual(firstPeriod(friday, true));
  expect(dropped(firstPeriod(friday, true), meeting.start, 'hours')).toEqual(meeting);
});
