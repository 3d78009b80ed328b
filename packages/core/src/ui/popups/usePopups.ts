import { preload } from '../../client/useLoaded';
import type * as Popups from './popups';
import { useOnOpen } from './useOnOpen';

const load = (): Promise<typeof Popups> => import('./popups');

export const prefetchPopups = (): Promise<unknown> => preload(load, load);

/** Menus and drawers bring 25 kB of modal and placing machinery, which no page needs until someone opens one. */
export function usePopups(isOpen: boolean): typeof Popups | undefined {
  return useOnOpen(load, isOpen);
}
