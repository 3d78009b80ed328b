import type { ReactNode } from 'react';
import type { ClientContribution } from '../client/ClientApp';
import { useContributions as useWholeEntries } from '../client/useContributions';
import { PluginComponent, type PluginComponentProps } from './PluginComponent';

type Shown = Pick<PluginComponentProps, 'props' | 'fallback' | 'compact'>;

/** What a slot's host may know of one entry. Pass it to `Contribution` as it is: a copy of these fields has no code. */
export type ContributionEntry = Pick<
  ClientContribution,
  'id' | 'plugin' | 'title' | 'icon' | 'props' | 'area' | 'size'
>;

/** What fills a slot for this user, in order. A plugin's own slot goes by its full id. */
export function useContributions(slot: string): ContributionEntry[] {
  return useWholeEntries(slot);
}

/** Shows one entry of `useContributions`, for a host that arranges them itself. */
export function Contribution(props: Shown & { entry: ContributionEntry }): ReactNode {
  return <PluginComponent {...props} />;
}

/** Everything that fills a slot, in order. */
export function Slot({ name, ...shown }: Shown & { name: string }): ReactNode {
  return useContributions(name).map((entry) => <PluginComponent key={entry.id} entry={entry} {...shown} />);
}
