import { use, useId, useLayoutEffect } from 'react';
import {
  IDLE_BLOCKER,
  UNSAFE_DataRouterContext as RouterContext,
  UNSAFE_DataRouterStateContext as RouterStateContext,
  type Blocker,
  type BlockerFunction,
} from 'react-router-dom';

/** The router's `useBlocker` starts guarding a render after it mounts, and Back can come sooner. This starts at once. */
export function useInstantBlocker(shouldBlock: BlockerFunction): Blocker {
  const router = use(RouterContext)?.router;
  const key = useId();
  useLayoutEffect(() => void router?.getBlocker(key, shouldBlock), [router, key, shouldBlock]);
  useLayoutEffect(() => () => router?.deleteBlocker(key), [router, key]);
  return use(RouterStateContext)?.blockers.get(key) ?? IDLE_BLOCKER;
}
