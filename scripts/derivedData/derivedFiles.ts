// The little that the product uses of five large packages, which then need not be installed with it.
import { iconTags } from './iconTags';
import { list, read } from './packages';

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
const innerMarkup = (path: string): string => read(path).replace(/^\s*<svg[^>]*>|<\/svg>\s*$/g, '');

/** A tenth of a unit is a four-hundredth of a pixel. A number that starts with its point may follow another with no space. */
const rounded = (markup: string): string =>
  markup.replace(/\d*\.\d{2,}/g, (written) => {
    const short = Number(written).toFixed(1);
    return written.startsWith('.') ? short.replace(/^0/, '').replace(/^1/, ' 1') : short;
  });

/** By name, in the box "0 -960 960 960": the Material Symbol, or else the classic Material icon. */
function iconShapes(): Record<string, string> {
  const [symbols, classic] = ['@material-symbols/svg-400/rounded', '@material-icons/svg/svg'];
  const shapes: Record<string, string> = {};
  for (const file of list(symbols))
    shapes[file.replace('.svg', '')] = rounded(innerMarkup(`${symbols}/${file}`));
  for (const name of list(classic))
    shapes[name] ??=
      `<g transform="matrix(40 0 0 40 0 -960)">${innerMarkup(`${classic}/${name}/outline.svg`)}</g>`;
  return shapes;
}

function logoOf(name: string): { title?: string; path?: string } {
  const [, title, path] =
    /<title>(.+)<\/title><path d="(.+?)"/.exec(read(`simple-icons/icons/${name}.svg`)) ?? [];
  return { title, path };
}

function windowsZones(): Record<string, string> {
  const { supplemental } = JSON.parse(read('cldr-core/supplemental/windowsZones.json')) as {
    supplemental: {
      windowsZones: { mapTimezones: { mapZone: Record<'_other' | '_type' | '_territory', string> }[] };
    };
  };
  return Object.fromEntries(
    supplemental.windowsZones.mapTimezones
      .filter(({ mapZone }) => mapZone._territory === '001')
      .map(({ mapZone }) => [mapZone._other.toLowerCase(), mapZone._type]),
  );
}

/** Each file's text, by its path in the repository. One that ends in .gz is stored compressed. */
export const derivedFiles = (): Record<string, string> => ({
  'packages/core/icons/shapes.json.gz': json({
    credit:
      "Google's Material Symbols and Material Icons, by way of @material-symbols/svg-400 and @material-icons/svg. The former are rounded to one decimal, and the latter are scaled to their box. Apache License 2.0: see LICENSE.",
    shapes: iconShapes(),
  }),
  'packages/core/icons/LICENSE': read('@material-symbols/svg-400/LICENSE'),
  'packages/core/src/shell/layout/footerLogos.json': json({
    credit: 'From Simple Icons, under CC0 1.0. The marks belong to their owners.',
    logos: ['react', 'typescript', 'mui', 'xstate', 'vite'].map(logoOf),
  }),
  'packages/core/src/formats/icalendar/windowsZones.json': json({
    credit: `From Unicode's CLDR, by way of cldr-core. ${read('cldr-core/LICENSE')}`,
    zones: windowsZones(),
  }),
  'plugins/documentation/src/api/iconTags.json': json({
    credit:
      "Names and tags of Google's Material icons, by way of @material-icons/svg and @material-symbols/svg-400. Apache License 2.0.",
    icons: iconTags(),
  }),
  'plugins/documentation/src/examples/thirdParty/countries.json': `${JSON.stringify({
    credit: `Made with Natural Earth (public domain), by way of world-atlas. ${read('world-atlas/LICENSE')}`,
    ...(JSON.parse(read('world-atlas/countries-110m.json')) as object),
  })}\n`,
});
