import type { ResolvedApp, ResolvedContribution } from './resolved';

/** What one plugin puts into a slot. */
export function entriesOf(
  { contributions }: Pick<ResolvedApp, 'contributions'>,
  slot: string,
  pluginId: string,
): ResolvedContribution[] {
  return (contributions[slot] ?? []).filter(({ plugin }) => plugin === pluginId);
}
