import { asNewUser } from '@dashloom/core/testing/screens';
import { expect, it } from 'vitest';
import { useUnusedIds } from './useUnusedIds';

it("keeps a new draft's id from screen to screen, and from the next user", () => {
  const ada = asNewUser('ada');
  ada(useUnusedIds).add('draft');
  expect([...ada(useUnusedIds)]).toEqual(['draft']);
  expect([...asNewUser('bob')(useUnusedIds)]).toEqual([]);
});
