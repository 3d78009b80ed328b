import { lazy, type ReactElement } from 'react';
import type { LockedUser } from '../runtime/sessionEnd';

// The entry script names every chunk behind what it loads, so the pages themselves load from here.
const UnlockPage = lazy(() => import('./UnlockPage'));
const EnrolPage = lazy(() => import('./twoFactor/EnrolPage'));

/** What a user has to get past before any page shows: the lock, or else the set-up of a required second factor. */
export default function Gate({ locked }: { locked: LockedUser | undefined }): ReactElement {
  return locked ? <UnlockPage user={locked} /> : <EnrolPage />;
}
