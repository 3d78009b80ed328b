import {
  createContext,
  useCallback,
  useEffect,
  useState,
  type ReactElement,
  type ReactNode,
  type RefObject,
} from 'react';
import { useBlocker, type BlockerFunction } from 'react-router-dom';

/** Says whether leaving now would lose something. */
type Guard = RefObject<() => boolean>;

interface Leaving {
  /** Returns the way to take it off again, which lets a navigation that it holds go on. */
  addGuard: (guard: Guard) => () => void;
  /** The guard that holds a navigation. */
  asking?: Guard | false;
  answer: (leaves: boolean) => void;
}

export const LeavingContext = createContext(undefined as unknown as Leaving);

/**
 * The router's one blocker, for all guards. One of a form's own would start a render too late for a quick Back, and
 * would lose the navigation if the form saved and closed before the router had shown that it was blocked.
 */
export function LeaveBlocker({ children }: { children: ReactNode }): ReactElement {
  const [guards] = useState(() => new Set<Guard>());
  const [holder, setHolder] = useState<Guard | 'gone'>();
  const blocker = useBlocker(
    useCallback<BlockerFunction>(
      ({ currentLocation, nextLocation }) => {
        const leaves = currentLocation.pathname !== nextLocation.pathname;
        const found = [...guards].findLast((guard) => leaves && guard.current());
        setHolder(found);
        return !!found;
      },
      [guards],
    ),
  );
  const addGuard = useCallback(
    (guard: Guard) => {
      guards.add(guard);
      return () => {
        guards.delete(guard);
        setHolder((last) => (last === guard ? 'gone' : last));
      };
    },
    [guards],
  );
  function answer(leaves: boolean): void {
    setHolder(undefined);
    (leaves ? blocker.proceed : blocker.reset)?.();
  }
  const held = blocker.state === 'blocked' && holder;
  useEffect(() => {
    if (held === 'gone') blocker.proceed?.();
  }, [held, blocker]);
  return (
    <LeavingContext value={{ addGuard, answer, asking: held !== 'gone' && held }}>{children}</LeavingContext>
  );
}
