import { unlessMissing } from '@dashloom/core/api';
import { bookOf, findContact, type Context } from './books';
import type { Contact, Mark } from './generated';

type Use = Mark['uses'][number];

const MINUTE = 60_000;
const REMEMBERED_FOR = 90 * 24 * 60 * MINUTE;
/** A reload or a second click within this time is the same use. */
const SAME_USE_WITHIN = 10 * MINUTE;
const MOST_USES = 50;
const MOST_FREQUENT = 20;
const points: Record<Use['kind'], number> = { open: 1, reach: 3 };
const POINTS_NEEDED = 3;

const ago = (now: Date, span: number): string => new Date(now.getTime() - span).toISOString();

export async function changeMark(
  context: Context,
  id: string,
  change: (mark: Mark) => Partial<Mark>,
): Promise<void> {
  const marks = context.store.mark;
  await findContact(context, id);
  const mark = (await unlessMissing(marks.get(id))) ?? (await marks.insert({ id }));
  await marks.update(id, change(mark));
}

export function withUse({ uses }: Mark, kind: Use['kind'], now: Date): Partial<Mark> {
  if (uses.some((use) => use.kind === kind && use.time > ago(now, SAME_USE_WITHIN))) return {};
  const time = now.toISOString();
  return { lastUsed: time, uses: [...uses, { kind, time }].slice(-MOST_USES) };
}

/** Those of removed contacts too, since Undo brings a contact back with its star. */
export const starredIds = async ({ store }: Context): Promise<string[]> =>
  (await store.mark.find({ where: { starred: true } })).map(({ id }) => id);

export const idsOf = (contacts: Contact[]): string[] => contacts.map(({ id }) => id);

/** The most used first. */
export async function frequentContacts(context: Context): Promise<Contact[]> {
  const since = ago(context.now, REMEMBERED_FOR);
  const marks = await context.store.mark.find({ where: { lastUsed: { gte: since } }, sort: '-lastUsed' });
  const ranked = marks
    .map(({ id, uses }) => ({
      id,
      score: uses.reduce((sum, { kind, time }) => sum + (time >= since ? points[kind] : 0), 0),
    }))
    .filter(({ score }) => score >= POINTS_NEEDED)
    .toSorted((a, b) => b.score - a.score)
    .map(({ id }) => id);
  const found = await bookOf(context).find({ where: { id: { in: ranked } } });
  return found.toSorted((a, b) => ranked.indexOf(a.id) - ranked.indexOf(b.id)).slice(0, MOST_FREQUENT);
}
