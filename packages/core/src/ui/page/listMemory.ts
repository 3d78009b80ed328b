import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { useScope } from '../../client/Runtime';
import type { UserScope } from '../../client/UserScope';

/** Each list's last query string, by its address. Kept by scope, so that the next user starts afresh. */
const lastSearches = new WeakMap<UserScope, Record<string, string>>();

/** On the page of the list at `address`: keeps its search, filters and page for `useListAddress`. */
export function useRememberList(address: string | undefined): void {
  const scope = useScope();
  const { search } = useLocation();
  useEffect(() => {
    if (address) lastSearches.set(scope, { ...lastSearches.get(scope), [address]: search });
  }, [scope, address, search]);
}

/** A list's address as the user left it, with its search, filters and page. */
export function useListAddress(address: string | undefined): string | undefined {
  const scope = useScope();
  return address && address + (lastSearches.get(scope)?.[address] ?? '');
}
