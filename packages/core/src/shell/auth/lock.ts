import { useSyncExternalStore } from 'react';
import { useRuntime } from '../../client/Runtime';
import { useUser } from '../../client/useSession';
import type { User } from '../../machines/AuthProvider';
import { JWT } from '../runtime/jwtProvider';
import { lockedUser, type LockedUser } from '../runtime/sessionEnd';

/** Unlocking takes the address and a password, which a provider's users do not have here. */
export const canLock = (user: User | undefined): boolean => user?.from === JWT && !!user.data.email;

export function useLockedUser(): LockedUser | undefined {
  const runtime = useRuntime();
  const locked = useSyncExternalStore(runtime.lastEnd.subscribe, () => lockedUser(runtime));
  return useUser() || runtime.app.backend.passwordsOff ? undefined : locked;
}
