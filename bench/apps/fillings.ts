import type { JsonObject } from '@dashloom/core/internal/server';
import type { Filling } from '../support/fill';

const HOUR = 3_600_000;
/** Each calendar has this day in its middle, and the same number of events on every day. */
export const MIDDLE_DAY = Date.parse('2030-06-12');
/** Five records of each kind hold it, however many there are. */
export const RARE_WORD = 'quokka';

const words =
  'order invoice meeting garden report harbour window budget letter review travel kitchen summer'.split(' ');

function phrase(index: number, length: number, count: number): string {
  const picked = Array.from(
    { length },
    (_, place) => words[(((index * 31 + place * 7) ** 2) >>> 3) % words.length],
  );
  return [...picked, index % (count / 5) === 7 ? RARE_WORD : index].join(' ');
}

const instant = (hours: number): string => new Date(MIDDLE_DAY + hours * HOUR).toISOString();

/** So many to-dos, mails, contacts, events and messages of one chat, all of them one user's. */
export function fillings(owner: string, chatId: string, count: number): Filling[] {
  const makers: Record<string, (index: number) => JsonObject> = {
    'todo/todo': (index) => ({
      title: phrase(index, 3, count),
      completed: index % 3 === 0,
      deleted: index % 50 === 0,
      dueDate: index % 2 ? instant(-(index % 2000) * 24).slice(0, 10) : null,
    }),
    'mail/mail': (index) => ({
      subject: phrase(index, 4, count),
      folder: index % 10 === 9 ? 1 : 0,
      read: index % 4 > 0,
      time: instant(-100_000 - index / 4),
    }),
    'contacts/contact': (index) => ({ displayName: phrase(index, 2, count) + ` ${index}` }),
    'calendar/event'(index) {
      const hours = (index - count / 2) * 3;
      const [spanStart, spanEnd] = [MIDDLE_DAY + hours * HOUR, MIDDLE_DAY + (hours + 1) * HOUR];
      const timing = { start: instant(hours), end: instant(hours + 1), allDay: false, rule: null };
      const once = { overrides: [], extraDates: [], exceptionDates: [] };
      return { title: phrase(index, 2, count), ...timing, ...once, spanStart, spanEnd, isBrief: true };
    },
    'chat/message': (index) => ({ chatId, number: -index, message: phrase(index, 8, count) }),
  };
  return Object.entries(makers).map(([table, make]) => ({
    table,
    owner: table === 'chat/message' ? '' : owner,
    count,
    vary: (sample, index) => Object.assign(sample, make(index)),
  }));
}
