import { ApiError } from '../api/ApiError';
import { excerptOf } from '../api/excerptOf';
import { searchWords } from '../api/foldText';
import { assertListFits } from '../api/listLimit';
import { reaches } from '../api/reaches';
import { textsAt } from '../store/rows';
import { unlessAway } from '../store/sources/unlessAway';
import type { Filter, ModelStore, Selection } from '../api/Store';
import { hitAddress } from '../manifest/hitAddress';
import type { JsonObject } from '../manifest/json';
import { isPermitted } from '../manifest/permission';
import type { SearchSource } from '../manifest/resolved';
import type { CoreHandler } from './CoreHandler';
import type { SearchHit } from './generated';

function toHit(source: SearchSource, record: JsonObject, query: string): SearchHit {
  const field = (name = ''): string => textsAt(record, name.split('.')).join(' ');
  return {
    id: `${source.id}/${field('id')}`,
    title: field(source.title),
    url: hitAddress(source, field),
    excerpt: excerptOf(field(source.excerpt), query),
    plugin: source.plugin,
    icon: source.icon,
  };
}

/** The sources take turns, so that one with many hits does not bury the others. This many hits fill so many rounds. */
const hitsIn = (rounds: number, counts: number[]): number =>
  counts.reduce((sum, count) => sum + Math.min(count, rounds), 0);

/** The round in which the hit at this place falls. */
function roundOf(place: number, counts: number[]): number {
  let round = 0;
  while (hitsIn(round + 1, counts) <= place) round++;
  return round;
}

export const search: CoreHandler<'search'> = async ({ call, user, query }) => {
  const { q = '', limit = Infinity, offset = 0 } = query;
  const permitted = call.surroundings.app.search.filter(
    ({ plugin, permission }) => reaches(user, plugin) && isPermitted(permission, user.role),
  );
  const sources: { source: SearchSource; records: ModelStore<JsonObject, JsonObject>; count: number }[] = [];
  const selection = ({ where }: SearchSource): Selection<JsonObject> => ({
    where: where as Filter<JsonObject>,
    search: q,
  });
  for (const source of searchWords(q).length > 0 ? permitted : []) {
    // A plugin whose data cannot be opened says so on its own screens, and must not hide the others' hits.
    const store = await call.store(source.plugin, user).catch(() => undefined);
    const records = store?.[source.model] as ModelStore<JsonObject, JsonObject> | undefined;
    if (!records || (await unlessAway(records.isCostly())) !== false) continue;
    // Nor must a source whose `where` names a field that this user may not read.
    const count = await unlessAway(records.count(selection(source))).catch((error: unknown) => {
      if (error instanceof ApiError && error.status === 400) return 0;
      throw error;
    });
    if (count) sources.push({ source, records, count });
  }
  const counts = sources.map(({ count }) => count);
  const total = hitsIn(Infinity, counts);
  assertListFits(total, query);
  const end = Math.min(offset + limit, total);
  if (end <= offset) return { items: [], total };

  const [first, last] = [roundOf(offset, counts), roundOf(end - 1, counts)];
  const ranked: { rank: number; hit: SearchHit }[] = [];
  for (const { source, records } of sources.filter(({ count }) => count > first)) {
    const page = { sort: '-$created', offset: first, limit: last - first + 1 };
    const found = await records.find({ ...selection(source), ...page });
    found.forEach((record, rank) => ranked.push({ rank, hit: toHit(source, record, q) }));
  }
  const passed = hitsIn(first, counts);
  const items = ranked
    .toSorted((a, b) => a.rank - b.rank)
    .slice(offset - passed, end - passed)
    .map(({ hit }) => hit);
  return { items, total };
};
