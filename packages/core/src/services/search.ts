import { foldText, searchWords, startOf } from '../api/foldText';
import { textsAt } from '../api/store/rows';
import type { Filter, ModelStore } from '../api/store/Store';
import { fillAddress } from '../manifest/addresses';
import { mapValues, type JsonObject } from '../manifest/json';
import { isPermitted } from '../manifest/permission';
import type { SearchSource } from '../manifest/resolved';
import type { CoreHandler } from './CoreHandler';
import type { SearchHit } from './generated';

const EXCERPT_LENGTH = 160;
const LEAD_IN_WORDS = 4;

/** The stretch of the text around the first word that the query matches. */
function excerptOf(text: string, query: string): string {
  const words = text.split(/\s+/).filter(Boolean);
  const wanted = searchWords(query);
  const found = words.findIndex((word) => wanted.some((part) => foldText(word).includes(part)));
  const start = Math.max(0, found - LEAD_IN_WORDS);
  const rest = words.slice(start).join(' ');
  return `${start > 0 ? '… ' : ''}${rest.length > EXCERPT_LENGTH ? `${startOf(rest, EXCERPT_LENGTH).replace(/\s\S*$/, '')} …` : rest}`;
}

function toHit(source: SearchSource, record: JsonObject, query: string): SearchHit {
  const field = (name = ''): string => textsAt(record, name.split('.')).join(' ');
  const params = mapValues(source.params, (value) =>
    value.replace(/\{([\w.]+)\}/g, (_match, name: string) => field(name)),
  );
  return {
    id: `${source.id}/${field('id')}`,
    title: field(source.title),
    url: fillAddress(source.path, params),
    excerpt: excerptOf(field(source.excerpt), query),
    plugin: source.plugin,
    icon: source.icon,
  };
}

export const search: CoreHandler<'search'> = async ({
  call,
  user,
  query: { q = '', limit = 50, offset = 0 },
}) => {
  const permitted = call.surroundings.app.search.filter(({ permission }) =>
    isPermitted(permission, user.role),
  );
  const ranked: { rank: number; hit: SearchHit }[] = [];
  let total = 0;
  for (const source of searchWords(q).length > 0 ? permitted : []) {
    // A plugin whose data cannot be opened says so on its own screens, and must not hide the others' hits.
    const store = await call.store(source.plugin, user).catch(() => undefined);
    const records = store?.[source.model] as ModelStore<JsonObject, JsonObject> | undefined;
    if (!records) continue;
    const page = await records.page(
      { q, limit: offset + limit },
      { where: source.where as Filter<JsonObject>, sort: '-$created' },
    );
    total += page.total;
    page.items.forEach((record, rank) => ranked.push({ rank, hit: toHit(source, record, q) }));
  }
  // The sources take turns, so that one with many hits does not bury the others.
  const items = ranked
    .toSorted((a, b) => a.rank - b.rank)
    .slice(offset, offset + limit)
    .map(({ hit }) => hit);
  return { items, total };
};
