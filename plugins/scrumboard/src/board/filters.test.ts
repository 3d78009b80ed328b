import { expect, it } from 'vitest';
import type { Face } from '../api/generated';
import { dueFilters, passes } from './filters';

const today = '2030-01-06';
const none = { label: [], member: [], due: [] };
const card = (fields: Partial<Face>) =>
  ({ id: 'a', due: null, dueComplete: false, idLabels: [], idMembers: [], ...fields }) as Face;

it.each([
  [{ due: '2030-01-05' }, ['overdue']],
  [{ due: today }, ['today', 'week']],
  [{ due: '2030-01-12' }, ['week']],
  [{ due: '2030-01-13' }, []],
  [{ due: '2030-01-05', dueComplete: true }, ['complete']],
  [{}, ['none']],
])('sorts %j under %j', (fields, expected) => {
  expect(dueFilters.filter((due) => passes(card(fields), { ...none, due: [due] }, today))).toEqual(expected);
});

it('needs one choice of every filter that is set', () => {
  const bug = card({ idLabels: ['bug'], idMembers: ['ann'] });
  expect(passes(bug, { ...none, label: ['design', 'bug'], member: ['ann'] }, today)).toBe(true);
  expect(passes(bug, { ...none, label: ['bug'], member: ['bob'] }, today)).toBe(false);
  expect(passes(bug, { ...none, label: ['bug'], matches: new Set(['b']) }, today)).toBe(false);
});
