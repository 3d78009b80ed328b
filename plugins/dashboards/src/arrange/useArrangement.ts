import { useContributions, type ContributionEntry } from '@dashloom/core';
import { useQuery } from '../hooks';

export interface Arranged {
  /** In the config's order. */
  usual: ContributionEntry[];
  /** In the user's order, the hidden ones too. */
  widgets: ContributionEntry[];
  order: string[];
  hidden: string[];
}

/** Until the user's arrangement comes it gives the usual one, so that the widgets' code need not wait for it. */
export function useArrangement(area: string): Arranged {
  const usual = useContributions('widgets').filter((entry) => entry.area === area);
  const { order = [], hidden = [] } = useQuery('arrangements').data?.find(({ id }) => id === area) ?? {};
  const placeOf = ({ id }: ContributionEntry): number =>
    order.includes(id) ? order.indexOf(id) : order.length;
  return { usual, widgets: usual.toSorted((a, b) => placeOf(a) - placeOf(b)), order, hidden };
}
