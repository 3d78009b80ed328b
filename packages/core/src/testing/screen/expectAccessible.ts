import { expect } from 'vitest';

/** Checks all that axe can tell without colours and layout. */
export async function expectAccessible(part: HTMLElement): Promise<void> {
  const { default: axe } = await import('axe-core');
  const { violations } = await axe.run(part, {
    resultTypes: ['violations'],
    rules: { region: { enabled: false }, 'color-contrast': { enabled: false } },
  });
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
}
