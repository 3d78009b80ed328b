import { expect, it } from 'vitest';
import { checksumsOf } from '../derivedData/checksums';
import recorded from '../derivedData/checksums.json' with { type: 'json' };

it('holds what `npm run data` last wrote, from the packages and the code as they are now', () => {
  expect(Object.keys(recorded)).toContain('packages/core/icons/shapes.json.gz');
  expect(checksumsOf(Object.keys(recorded))).toEqual(recorded);
});
