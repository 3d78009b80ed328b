import { invalid } from '@dashloom/core/api';

const LONGEST_NAME = 255;
const forbidden = /[/\\\p{Cc}]/gu;

/** Two names that most disks would take for one must not share a folder, or a download would overwrite the other. */
export const named = (name: string): { name: string; nameKey: string } => ({
  name,
  nameKey: name.normalize().toLowerCase(),
});

/** The dot of ".gitignore" starts no extension. */
export function splitName(name: string): [stem: string, suffix: string] {
  const suffix = /(?<=.)\.[\p{L}\p{N}]{1,16}$/u.exec(name)?.[0] ?? '';
  return [name.slice(0, name.length - suffix.length), suffix];
}

/** Shortens the stem, so that the ending survives. */
export const fitted = (stem: string, ending: string): string =>
  Array.from(stem)
    .slice(0, LONGEST_NAME - ending.length)
    .join('') + ending;

/** A name that someone has typed, and can mend. */
export function checkedName(typed: string): string {
  const name = typed.trim();
  if (!name) throw invalid({ name: { code: 'required', message: 'is blank' } });
  if (name.match(forbidden) || /^\.+$/.test(name))
    throw invalid({
      name: { code: 'fileName', message: 'holds a slash or a control character, or only dots' },
    });
  return name;
}

/** The name of an upload, which is mended and not refused. */
export const safeName = (given: string): string =>
  fitted(...splitName(given.trim().replace(forbidden, '_').replace(/^\.*$/, '_')));
