// Lists the icons that a manifest can name, with their tags: npm run icons -w plugins/documentation
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const inPackages = (path: string): URL => new URL(`../../../node_modules/${path}`, import.meta.url);

const classic = JSON.parse(readFileSync(inPackages('@material-icons/svg/data.json'), 'utf8')) as {
  icons: { name: string; tags?: string[] }[];
};
const tagsOf = new Map(classic.icons.map(({ name, tags = [] }) => [name, tags.join(',')]));
const symbols = readdirSync(inPackages('@material-symbols/svg-400/rounded'))
  .map((file) => file.replace('.svg', ''))
  .filter((name) => !name.endsWith('-fill'));
// Those that start with a digit are the least wanted, so they come last.
const rank = (name: string): string => (/^\d/.test(name) ? `~${name}` : name);
const names = [...new Set([...symbols, ...tagsOf.keys()])].toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1));

const list = {
  credit:
    "Names and tags of Google's Material icons, by way of @material-icons/svg and @material-symbols/svg-400. Apache License 2.0.",
  icons: names.map((name) => `${name}:${tagsOf.get(name) ?? ''}`),
};
writeFileSync(new URL('../src/api/iconTags.json', import.meta.url), `${JSON.stringify(list, null, 2)}\n`);
