import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { useScope } from '../../client/Runtime';
import type { UserScope } from '../../client/UserScope';
import { useResource } from '../useResource';

/** Each list's last query string, by its address. Kept by scope, so that the next user starts afresh. */
const lastSearches = new WeakMap<UserScope, Record<string, string>>();

export function useRememberList(resource: string): void {
  const scope = useScope();
  const address = useResource(resource).addressOf('list') ?? '';
  const { search } = useLocation();
  useEffect(() => {
    lastSearches.set(scope, { ...lastSearches.get(scope), [address]: search });
  }, [scope, address, search]);
}

/** The list as the user left it, with its search, filters and page. */
export function useListAddress(resource: string): string | undefined {
  const scope = useScope();
  const address = useResource(resource).addressOf('list');
  return address && address + (lastSearches.get(scope)?.[address] ?? '');
}
