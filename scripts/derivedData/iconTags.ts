import { list, read } from './packages';

/** Those that start with a digit are the least wanted, so they come last. */
const rank = (name: string): string => (/^\d/.test(name) ? `~${name}` : name);

/** The icons that a manifest can name, each as "name:tag,tag". */
export function iconTags(): string[] {
  const classic = JSON.parse(read('@material-icons/svg/data.json')) as {
    icons: { name: string; tags?: string[] }[];
  };
  const tagsOf = new Map(classic.icons.map(({ name, tags = [] }) => [name, tags.join(',')]));
  const symbols = list('@material-symbols/svg-400/rounded')
    .map((file) => file.replace('.svg', ''))
    .filter((name) => !name.endsWith('-fill'));
  return [...new Set([...symbols, ...tagsOf.keys()])]
    .toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1))
    .map((name) => `${name}:${tagsOf.get(name) ?? ''}`);
}
