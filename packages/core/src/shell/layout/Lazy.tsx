import { useEffect, type ComponentType, type ReactNode } from 'react';
import { useRuntime } from '../../client/Runtime';
import { useLoaded } from '../../client/useLoaded';

interface LazyProps<Props> {
  load: () => Promise<{ default: ComponentType<Props> }>;
  props?: Props;
  /** Its code loads the first time that this is true. It then stays mounted, so that it can animate closing. */
  isWanted?: boolean;
  prefetch?: boolean;
}

/** A part of the shell that most visits never open. */
export function Lazy<Props extends object>({
  load,
  props,
  isWanted = true,
  prefetch,
}: LazyProps<Props>): ReactNode {
  const { notify, panels } = useRuntime();
  const { value, error } = useLoaded(load, load, isWanted || !!prefetch);
  useEffect(() => {
    if (!error || !isWanted) return;
    panels.send({ type: 'CLOSE_ALL' });
    notify({ id: 'code', message: 'states.codeMissing', values: {}, variant: 'error' });
  }, [error, isWanted, notify, panels]);
  return value && <value.default {...(props as Props)} />;
}
