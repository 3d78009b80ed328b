import { useRouteAddress } from '@dashloom/core';
import { useLocation } from 'react-router-dom';

/** The address of an item, of "new", or of the list. It keeps the list's search and filters. */
export function useItemAddress(): (itemId?: string) => string {
  const routeAddress = useRouteAddress();
  const { search } = useLocation();
  return (itemId) => `${routeAddress('main', { itemId })}${search}`;
}
