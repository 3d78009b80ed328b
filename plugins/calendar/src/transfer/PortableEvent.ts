import type { Event } from '../api/generated';

/** What a file may be silent about. */
export type Detail = 'title' | 'desc' | 'location' | 'color' | 'status' | 'calendar' | 'timeZone' | 'end';

/** An event as a file holds it. */
export type PortableEvent = Omit<
  Event,
  'id' | 'version' | 'spanStart' | 'spanEnd' | 'isBrief' | 'createdBy' | 'size'
> & {
  /** The id that it had when it was exported from here. */
  id?: string;
  /** Another event of the file has the same id or UID, which so names neither. */
  sharesId?: boolean;
  /** It is the occurrence with this start, of a series that the file lacks. */
  recurrenceId?: string;
  /** These hold defaults, and an update leaves them alone. */
  unsaid?: Detail[];
};

type Texts = Pick<Event, 'title' | 'desc' | 'location'>;

/** The texts as an event can hold them, with a note of any that is cut. */
export function limited(
  source: { note: (code: string, values: { limit: number }) => void },
  texts: Texts,
): Texts {
  function cut(text: string, limit: number): string {
    const letters = Array.from(text);
    if (letters.length > limit) source.note('shortened', { limit });
    return letters.slice(0, limit).join('');
  }
  return {
    title: cut(texts.title, 300).trim() || 'Untitled',
    desc: cut(texts.desc, 20_000),
    location: cut(texts.location, 500),
  };
}
