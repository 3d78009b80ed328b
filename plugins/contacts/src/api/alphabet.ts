import { invalid, type Filter, type ListQuery, type Page } from '@dashloom/core/api';
import type { Book } from './books';
import type { Contact } from './generated';

const textFields = [
  'displayName',
  'name',
  'lastName',
  'nickname',
  'company',
  'jobTitle',
  'email',
  'phone',
  'address',
] as const;

interface Order {
  field: (typeof textFields)[number];
  sign: 1 | -1;
}

interface Listing {
  book: Book;
  search: string | undefined;
  language: string;
  collator: Intl.Collator;
}

function collatorFor(language: string): Intl.Collator {
  try {
    // Without a second choice, an unknown language would sort as the server's machine does.
    return new Intl.Collator([language, 'en'], { numeric: true });
  } catch {
    throw invalid({ language: { code: 'pattern', message: 'is not a language tag, such as "tr"' } });
  }
}

function ordersOf(sort: string): Order[] {
  return [...new Set([...sort.split(','), 'displayName'])].filter(Boolean).map((key) => {
    const field = textFields.find((known) => known === key.replace(/^-/, ''));
    if (!field) throw invalid({ sort: { code: 'enum', message: `must be among ${textFields.join(', ')}` } });
    return { field, sign: key === field ? 1 : -1 };
  });
}

/** Blanks come last in both directions. */
const compare = ({ collator }: Listing, { sign }: Order, a: string, b: string): number =>
  Number(!a) - Number(!b) || sign * collator.compare(a, b);

/**
 * The contacts from place `start` up to `end`. No index knows every alphabet, so the store gives the first
 * distinct values of a field with their counts, and only the records on the page are read.
 */
async function slice(
  listing: Listing,
  where: Filter<Contact>,
  [order, ...laterOrders]: Order[],
  start: number,
  end: number,
): Promise<Contact[]> {
  const { book, search, language } = listing;
  if (!order) return book.find({ where, search, offset: start, limit: end - start });
  const { field, sign } = order;
  const values = await book.aggregate({
    where,
    search,
    groupBy: field,
    language,
    descending: sign < 0,
    limit: end,
  });

  const among = (chosen: string[]): Filter<Contact> => ({ $and: [where, { [field]: { in: chosen } }] });
  const places = new Map<string, number>();
  const whole: string[] = [];
  const parts: Contact[][] = [];
  let first = 0;
  for (const { group, count } of values) {
    const value = String(group);
    const [from, to] = [Math.max(start - first, 0), Math.min(end - first, count)];
    first += count;
    if (from >= to) continue;
    places.set(value, places.size);
    if (to - from === count) whole.push(value);
    // The page's edge cuts through those who share this value, so the next field says who is on it.
    else parts.push(await slice(listing, among([value]), laterOrders, from, to));
  }
  if (whole.length > 0) parts.push(await book.find({ where: among(whole), search }));
  const ties = Array.from(places.keys(), (): Contact[] => []);
  for (const contact of parts.flat()) ties[places.get(contact[field]) ?? 0]?.push(contact);
  const byLaterFields = (a: Contact, b: Contact): number =>
    laterOrders.reduce((found, later) => found || compare(listing, later, a[later.field], b[later.field]), 0);
  return ties.flatMap((tied) => tied.sort(byLaterFields));
}

/** Answers a list call in the order of a language's own alphabet. */
export async function pageByAlphabet(
  book: Book,
  where: Filter<Contact>,
  { q: search, sort = '', offset = 0, limit = Infinity, language = 'en' }: ListQuery & { language?: string },
): Promise<Page<Contact>> {
  const listing = { book, search, language, collator: collatorFor(language) };
  return {
    items: await slice(listing, where, ordersOf(sort), offset, offset + limit),
    total: await book.count({ where, search }),
  };
}
