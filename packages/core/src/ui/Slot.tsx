import type { ReactNode } from 'react';
import type { ClientContribution } from '../client/ClientApp';
import { useContributions } from '../client/useContributions';
import { PluginComponent, type PluginComponentProps } from './PluginComponent';

type Shown = Pick<PluginComponentProps, 'props' | 'fallback' | 'compact'>;

/** One entry of `useContributions`, for a host that arranges them itself. */
export function Contribution(props: Shown & { entry: ClientContribution }): ReactNode {
  return <PluginComponent {...props} />;
}

/** Everything that fills a slot, in order. */
export function Slot({ name, ...shown }: Shown & { name: string }): ReactNode {
  return useContributions(name).map((entry) => <PluginComponent key={entry.id} entry={entry} {...shown} />);
}
