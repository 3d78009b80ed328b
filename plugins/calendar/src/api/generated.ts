// Generated from this plugin's manifest by `dashloom types`. Do not edit.
import type * as core from '@dashloom/core/api';

/**
 * The occurrences of a series that a write applies to.
 */
export type Scope = 'one' | 'following' | 'all';

/**
 * One showing of an event. The id and version are those of its record, and recurrenceId is null unless it repeats.
 */
export interface Occurrence {
  id: string;
  version: number;
  recurrenceId: string | null;
  title: string;
  desc: string;
  location: string;
  color: 'blue' | 'teal' | 'green' | 'amber' | 'red' | 'pink' | 'purple' | 'gray' | null;
  status: 'confirmed' | 'tentative' | 'cancelled';
  allDay: boolean;
  start: string;
  end: string;
  calendar: 'private' | 'team';
  rule: string | null;
  timeZone: string | null;
}

export interface OccurrenceChanges {
  title?: string;
  desc?: string;
  location?: string;
  color?: 'blue' | 'teal' | 'green' | 'amber' | 'red' | 'pink' | 'purple' | 'gray' | null;
  status?: 'confirmed' | 'tentative' | 'cancelled';
  allDay?: boolean;
  start?: string;
  end?: string;
  calendar?: 'private' | 'team';
  rule?: string | null;
  timeZone?: string | null;
}

/**
 * What a write did: the record before it, after it unless it was removed, and any series split from it.
 */
export interface Edit {
  before: Event;
  after?: Event;
  added?: Event;
}

export type EventsQuery = core.ListQuery;

export interface AddEventBody {
  newEvent: EventDraft;
}

export type AddEventReply = Event[];

export interface UpdateEventBody {
  event: EventPatch;
}

export type UpdateEventReply = Event[];

export interface RemoveEventBody {
  eventId: string;
}

export type RemoveEventReply = Event[];

export interface OccurrencesQuery {
  from: string;
  to: string;
  calendar?: 'private' | 'team';
}

export type OccurrencesReply = Occurrence[];

export interface OccurrenceQuery {
  eventId: string;
  recurrenceId?: string;
}

export interface ChangeOccurrenceBody {
  eventId: string;
  recurrenceId?: string | null;
  scope: Scope;
  version?: number;
  changes: OccurrenceChanges;
}

export interface RemoveOccurrenceBody {
  eventId: string;
  recurrenceId?: string | null;
  scope: Scope;
}

export interface ExportEventsQuery {
  calendar?: 'private' | 'team';
  q?: string;
}

export interface Event {
  id: string;
  title: string;
  desc: string;
  location: string;
  /**
   * Null is the calendar's colour.
   */
  color: 'blue' | 'teal' | 'green' | 'amber' | 'red' | 'pink' | 'purple' | 'gray' | null;
  status: 'confirmed' | 'tentative' | 'cancelled';
  allDay: boolean;
  /**
   * An ISO instant, or a date if all day. A series starts with its first occurrence.
   */
  start: string;
  /**
   * Like start, and exclusive.
   */
  end: string;
  calendar: 'private' | 'team';
  /**
   * The UID of an event that came from an iCalendar file.
   */
  uid: string | null;
  /**
   * The value of an RFC 5545 RRULE, such as FREQ=WEEKLY;BYDAY=MO.
   */
  rule: string | null;
  /**
   * The IANA zone whose clock a timed series follows. Null is UTC.
   */
  timeZone: string | null;
  /**
   * Starts besides those of the rule (RDATE).
   *
   * @maxItems 5000
   */
  extraDates: string[];
  /**
   * Starts that are left out (EXDATE).
   *
   * @maxItems 5000
   */
  exceptionDates: string[];
  /**
   * Occurrences that differ from the series. Each holds only what differs; allDay, start and end come together.
   *
   * @maxItems 5000
   */
  overrides: {
    /**
     * The start that the series gives it.
     */
    recurrenceId: string;
    title?: string;
    desc?: string;
    location?: string;
    color?: 'blue' | 'teal' | 'green' | 'amber' | 'red' | 'pink' | 'purple' | 'gray' | null;
    status?: 'confirmed' | 'tentative' | 'cancelled';
    allDay?: boolean;
    start?: string;
    end?: string;
  }[];
  /**
   * Derived: the earliest start, to within a day, in milliseconds since 1970. Null sets no bound.
   */
  spanStart: number | null;
  /**
   * Derived: the latest end, likewise.
   */
  spanEnd: number | null;
  version: number;
}

export type EventDraft = Pick<Event, 'title' | 'start' | 'end'> & Partial<Event>;

export type EventPatch = Pick<Event, 'id'> & Partial<Event>;

export type TeamEvent = Event;

export type TeamEventDraft = Pick<TeamEvent, 'title' | 'start' | 'end'> & Partial<TeamEvent>;

export type TeamEventPatch = Pick<TeamEvent, 'id'> & Partial<TeamEvent>;

export interface Options {
  [k: string]: unknown;
}

export interface Api {
  endpoints: {
    events: { query: EventsQuery; body: undefined; reply: core.Page<Event> };
    addEvent: { query: undefined; body: AddEventBody; reply: AddEventReply };
    updateEvent: { query: undefined; body: UpdateEventBody; reply: UpdateEventReply };
    removeEvent: { query: undefined; body: RemoveEventBody; reply: RemoveEventReply };
    occurrences: { query: OccurrencesQuery; body: undefined; reply: OccurrencesReply };
    occurrence: { query: OccurrenceQuery; body: undefined; reply: Occurrence };
    changeOccurrence: { query: undefined; body: ChangeOccurrenceBody; reply: Edit };
    removeOccurrence: { query: undefined; body: RemoveOccurrenceBody; reply: Edit };
    undoEdit: { query: undefined; body: Edit; reply: void };
    exportEvents: { query: ExportEventsQuery; body: undefined; reply: core.FileData };
  };
  models: {
    event: { record: Event; draft: EventDraft };
    teamEvent: { record: TeamEvent; draft: TeamEventDraft };
  };
  options: Options;
}

export type Handler<Name extends keyof Api['endpoints']> = core.Handler<Api, Name>;
export type Seed = core.Seed<Api>;
