import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { moments, placeOf } from '../chunkGroups';

it('names only files and packages that exist', () => {
  const places = Object.values(moments).flat().map(placeOf);
  expect(places.filter((place) => !place.startsWith('\0') && !existsSync(place))).toEqual([]);
});
