import { useEffect } from 'react';
import { useRuntime } from '../../client/Runtime';
import { preload, useLoaded } from '../../client/useLoaded';
import type * as Popups from './popups';

const load = (): Promise<typeof Popups> => import('./popups');

export const prefetchPopups = (): Promise<unknown> => preload(load, load);

/** Menus and drawers bring 25 kB of modal and placing machinery, which no page needs until someone opens one. */
export function usePopups(isOpen: boolean): typeof Popups | undefined {
  const { notify } = useRuntime();
  const { value, error } = useLoaded(load, load, isOpen);
  useEffect(() => {
    if (error && isOpen) notify({ id: 'code', message: 'states.codeMissing', values: {}, variant: 'error' });
  }, [error, isOpen, notify]);
  return value;
}
