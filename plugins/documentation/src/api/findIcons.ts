import { foldText } from '@dashloom/core/api';

/** The icons whose name or tags hold every word: the very name first, then matches by name, then by tag. */
export function findIcons<Icon extends { name: string; tags: string[] }>(icons: Icon[], query = ''): Icon[] {
  const words = foldText(query)
    .split(/[\s_-]+/)
    .filter(Boolean);
  if (words.length === 0) return icons;
  const holdsAll = (text: string): boolean => words.every((word) => text.includes(word));
  const rank = ({ name }: Icon): number => (name === words.join('_') ? 0 : holdsAll(name) ? 1 : 2);
  return icons
    .filter(({ name, tags }) => holdsAll(foldText(`${name} ${tags.join(' ')}`)))
    .toSorted((a, b) => rank(a) - rank(b));
}
