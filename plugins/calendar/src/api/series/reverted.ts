import { ApiError } from '@dashloom/core/api';
import type { Event } from '../generated';

const bookkeeping = ['version', 'spanStart', 'spanEnd', 'isBrief', 'createdBy', 'size'];
const text = (value: unknown): string => JSON.stringify(value);

/** The record without one edit, and with every other made since. Refuses if one of those set the same field. */
export function reverted(current: Event, before: Event, after: Event): Event {
  const fields = (Object.keys(before) as (keyof Event)[]).filter(
    (field) => !bookkeeping.includes(field) && text(before[field]) !== text(after[field]),
  );
  function valueOf(field: keyof Event): unknown {
    const [now, was, became] = [current[field], before[field], after[field]];
    if (text(now) === text(became)) return was;
    if (Array.isArray(now) && Array.isArray(was) && Array.isArray(became)) {
      const [held, old, made] = [now, was, became].map((items) => new Set(items.map(text)));
      const isIntact = became.every((item) => old?.has(text(item)) || held?.has(text(item)));
      const kept = now.filter((item) => old?.has(text(item)) || !made?.has(text(item)));
      if (isIntact) return [...kept, ...was.filter((item) => !made?.has(text(item)))];
    }
    throw new ApiError(409, 'changedSince', `The event's ${field} has been changed again since.`);
  }
  return { ...current, ...Object.fromEntries(fields.map((field) => [field, valueOf(field)])) };
}
