import type { ResolvedPlugin } from '@dashloom/core/internal';
import { expect, it } from 'vitest';
import { validatorsModule } from '../validatorsModule';

it('leaves prose out, and keeps a field or a default that is called "description"', () => {
  const item = {
    description: 'Prose',
    type: 'object',
    properties: {
      description: { description: 'Prose', enum: ['short', 'long'] },
      cover: { default: { description: 'Untitled' } },
    },
  };
  const source = validatorsModule({ schemas: { item } } as unknown as ResolvedPlugin, () => true);
  expect(source).not.toContain('Prose');
  expect(source).toContain('/description');
  expect(source).toContain('{"description":"Untitled"}');
});
