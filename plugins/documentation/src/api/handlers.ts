import { findIcons } from './findIcons';
import type { Handler } from './generated';

const PREVIEW_SIZE = 32;
const PRIVATE_USE_AREA = 0xe000;

export const icons: Handler<'icons'> = async ({ query: { q, sort, offset = 0, limit = Infinity } }) => {
  // Every page of the plugin preloads the handlers, and few need the list.
  const { default: list } = await import('./iconTags.json');
  const all = list.icons.map((line, index) => {
    const [name = '', tags] = line.split(/:(.*)/);
    return {
      id: index,
      order: index + 1,
      name,
      prevSize: PREVIEW_SIZE,
      code: PRIVATE_USE_AREA + index,
      ligatures: name,
      tags: tags ? tags.split(',') : [],
    };
  });
  const found = findIcons(all, q);
  // The list is kept in the order of its names.
  const direction = sort?.startsWith('-') ? -1 : 1;
  const sorted = sort ? found.toSorted((a, b) => direction * (a.order - b.order)) : found;
  return { items: sorted.slice(offset, offset + limit), total: found.length };
};
