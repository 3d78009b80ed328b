import { readdirSync, readFileSync } from 'node:fs';
import { coreFolder, findUpwards, isFile } from './paths';

function packageFolder(name: string): string {
  return `${findUpwards(coreFolder, `node_modules/${name}`)}/node_modules/${name}`;
}

const symbolsFolder = `${packageFolder('@material-symbols/svg-400')}/rounded`;
const classicFolder = `${packageFolder('@material-icons/svg')}/svg`;

const innerMarkup = (file: string): string =>
  readFileSync(file, 'utf8').replace(/^\s*<svg[^>]*>|<\/svg>\s*$/g, '');

/** An icon's shapes in the box "0 -960 960 960": its Material Symbol, or else the classic Material icon. */
export function iconMarkup(name: string): string | undefined {
  if (!/^\w+(-fill)?$/.test(name)) return undefined;
  const symbol = `${symbolsFolder}/${name}.svg`;
  if (isFile(symbol)) return innerMarkup(symbol);
  const classic = `${classicFolder}/${name}/outline.svg`;
  return isFile(classic) ? `<g transform="matrix(40 0 0 40 0 -960)">${innerMarkup(classic)}</g>` : undefined;
}

export function iconNames(): string[] {
  return [
    ...readdirSync(symbolsFolder).map((file) => file.replace('.svg', '')),
    ...readdirSync(classicFolder),
  ];
}
