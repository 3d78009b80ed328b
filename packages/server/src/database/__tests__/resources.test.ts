import { describe, beforeEach, vi } from 'vitest';
import { mapValues } from '../../../../core/src/manifest/json';
import { describeDerived } from '../../../../core/src/resources/__tests__/describeDerived';
import { describeQueries } from '../../../../core/src/resources/__tests__/describeQueries';
import { describeRelations } from '../../../../core/src/resources/__tests__/describeRelations';
import { describeRules } from '../../../../core/src/resources/__tests__/describeRules';
import { describeZones } from '../../../../core/src/resources/__tests__/describeZones';
import { testDriver } from '../../../../core/src/testing/testDriver';
import { laidOut } from './laidOut';
import { usePlaces } from './places';

describe.each(usePlaces().kinds)('resources on $name', (kind) => {
  const openEmpty = laidOut(kind);
  beforeEach(() => {
    const create = vi
      .spyOn(testDriver, 'create')
      .mockImplementation((app) => openEmpty(mapValues(app.plugins, ({ models }) => models)));
    return () => create.mockRestore();
  });
  describe('date-times', describeZones);
  describe('rules', describeRules);
  describe('filters, groups, bulk edits and actions', describeQueries);
  describe('relations', describeRelations);
  describe('derived values, hooks and history', describeDerived);
});
