import { useEffect, useState } from 'react';
import { useRuntime } from '../../client/Runtime';
import { useLoaded } from '../../client/useLoaded';

/** The code of something that opens, fetched when it first does. If that fails, a message says so. */
export function useOnOpen<Module>(load: () => Promise<Module>, isOpen: boolean): Module | undefined {
  const { notify } = useRuntime();
  const { value, error } = useLoaded(load, load, isOpen);
  // Code that another control has fetched is still not rendered here before it is wanted.
  const [wasOpened, setWasOpened] = useState(false);
  if (isOpen && !wasOpened) setWasOpened(true);
  useEffect(() => {
    if (error && isOpen) notify({ id: 'code', message: 'states.codeMissing', values: {}, variant: 'error' });
  }, [error, isOpen, notify]);
  return wasOpened ? value : undefined;
}
