import { timingOf } from '../time/timing';
import { DAY, HOUR } from '../time/wallClock';
import type { Event, EventDraft, Seed } from './generated';
import { spanOf } from './spanOf';

interface Sample extends Pick<EventDraft, 'title' | 'desc' | 'location' | 'color' | 'status' | 'rule'> {
  /** Days from today, or with a rule from this week's Monday. */
  day: number;
  /** From and to. Without them it is all day, for so many `days`. */
  hours?: [number, number];
  days?: number;
}

const teamSamples: Sample[] = [
  {
    title: 'Stand-up',
    day: -28,
    hours: [9.5, 10],
    rule: 'FREQ=WEEKLY;BYDAY=MO,WE,FR',
    location: 'Harbour room',
  },
  {
    title: 'Sprint review',
    day: -25,
    hours: [15, 16],
    rule: 'FREQ=WEEKLY;INTERVAL=2;BYDAY=TH',
    desc: 'Each squad shows what it shipped. Ten minutes each, and no slides.',
  },
  { title: 'Release freeze', day: 4, days: 2, color: 'red', desc: 'Only fixes for checkout go out.' },
  {
    title: 'Team offsite',
    day: 11,
    days: 3,
    location: 'Şile',
    desc: 'The coach leaves the office at eight.',
  },
  { title: 'Quarterly planning', day: -9, hours: [10, 13], location: 'Harbour room' },
];

const ownSamples: Sample[] = [
  { title: 'One-to-one with Leyla', day: -27, hours: [11, 11.75], rule: 'FREQ=WEEKLY;BYDAY=TU' },
  { title: 'Lunch with Omar', day: 0, hours: [12.5, 13.5], color: 'amber', location: 'The noodle bar' },
  {
    title: 'Checkout design review',
    day: 0,
    hours: [16, 17.5],
    color: 'purple',
    desc: 'Decide between the one-page and the three-step flow.',
  },
  {
    title: 'Interview: support lead',
    day: 1,
    hours: [13.5, 14.5],
    status: 'tentative',
    location: 'Video call',
  },
  { title: 'Dentist', day: 3, hours: [8, 9], color: 'pink' },
  { title: 'Send the expense report', day: -3, color: 'gray' },
  { title: 'Warehouse visit', day: -6, hours: [13, 17], color: 'green', location: 'Gate 4' },
  { title: 'Accessibility workshop', day: -15, days: 2, color: 'purple' },
  {
    title: 'Call with the payment provider',
    day: 8,
    hours: [14, 15],
    desc: 'Ask about refunds in instalments.',
  },
];

function toDraft(
  { day, hours, days = 1, ...fields }: Sample,
  calendar: Event['calendar'],
  { today, timeZone }: { today: string; timeZone: string },
): EventDraft {
  const sinceMonday = fields.rule ? (new Date(today).getUTCDay() + 6) % 7 : 0;
  const midnight = Date.parse(today) + (day - sinceMonday) * DAY;
  const [from, to] = hours ?? [0, days * 24];
  const timing = timingOf(
    { allDay: !hours, start: midnight + from * HOUR, end: midnight + to * HOUR },
    timeZone,
  );
  return { ...fields, ...timing, ...spanOf(timing, fields.rule ? Infinity : undefined), calendar, timeZone };
}

export const samples: Seed = {
  async once(context) {
    for (const sample of teamSamples) await context.store.teamEvent.insert(toDraft(sample, 'team', context));
  },
  async perUser(context) {
    for (const sample of ownSamples) await context.store.event.insert(toDraft(sample, 'private', context));
  },
};
