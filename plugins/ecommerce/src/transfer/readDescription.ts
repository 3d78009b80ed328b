import { htmlToText } from '@dashloom/core/api';
import { characterEntities } from 'character-entities';
import type { ProductRow } from './productColumns';

const markup = /<\/[a-z]+\d?>|<(br|hr|img|meta|p)\b[^<>]*>|&#?\w+;/i;

/** Shops' descriptions may use any of HTML's names, and `htmlToText` knows only the common ones. */
const numbered = (entity: string, name: string): string =>
  Object.hasOwn(characterEntities, name)
    ? Array.from(characterEntities[name] ?? '', (character) => `&#${character.codePointAt(0)};`).join('')
    : entity;

/** As plain text, whichever way the file has it. */
export function readDescription(row: ProductRow, isWooCommerce: boolean): string {
  const cell = row.text('description') || row.text('shortDescription');
  // WooCommerce writes a line break as \n, and makes paragraphs of those where the HTML has none.
  const text = isWooCommerce
    ? cell.replace(/\\(\\?)n/g, (_match, escaped: string) => (escaped ? '\\n' : '\n'))
    : cell;
  if (!markup.test(text)) return row.text('plainDescription') || text;
  const html = /<(p|br|li|div)\b/i.test(text) ? text : text.replaceAll('\n', '<br>');
  return htmlToText(html.replace(/&(\w+);/g, numbered)).replace(/[^\S\n]*\n[^\S\n]*/g, '\n');
}
