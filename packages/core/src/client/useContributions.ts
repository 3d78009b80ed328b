import { useMemo } from 'react';
import { isPermitted } from '../manifest/permission';
import type { ClientContribution } from './ClientApp';
import { useRuntime } from './Runtime';
import { useRoles } from './useSession';

/** What fills a slot for this user, in order. A plugin's own slot goes by its full id. */
export function useContributions(slot: string): ClientContribution[] {
  const entries = useRuntime().catalog.contributions[slot];
  const roles = useRoles();
  return useMemo(
    () => (entries ?? []).filter(({ permission }) => isPermitted(permission, roles)),
    [entries, roles],
  );
}
