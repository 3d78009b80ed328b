import { Box } from '@mui/material';
import { useSelector } from '@xstate/react';
import {
  lazy,
  Suspense,
  useLayoutEffect,
  useMemo,
  useState,
  useSyncExternalStore,
  type ReactNode,
} from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet, useLocation, useMatches } from 'react-router-dom';
import type { ClientRoute } from '../../client/ClientApp';
import { ScopeContext, useRuntime } from '../../client/Runtime';
import { useLoaded } from '../../client/useLoaded';
import { useUser } from '../../client/useSession';
import { useEntryTitle } from '../../i18n/useEntryTitle';
import { isPermitted } from '../../manifest/permission';
import { ErrorBoundary } from '../../ui/ErrorBoundary';
import { ErrorState } from '../../ui/states/ErrorState';
import { useLockedUser } from '../auth/lock';
import { Unreachable } from '../auth/Unreachable';
import { showSplash } from '../splash';
import { Redirect } from './Redirect';
import { isBare, loadLayout } from './layoutModule';
import { useMayOpen } from './useMayOpen';

const Gate = lazy(() => import('../auth/Gate'));

/** Whether a user has just left this page, and it should give way to home and not to the sign-in page. */
function useLeavesForHome(route: ClientRoute | undefined, isSignedIn: boolean): boolean {
  const { session, lastEnd } = useRuntime();
  const endedHere = useSelector(session, ({ context }) => context.endedOnRequest);
  const endedOnRequest = useSyncExternalStore(lastEnd.subscribe, lastEnd.get).onRequest === true || endedHere;
  const { key } = useLocation();
  const [last, setLast] = useState<{ isSignedIn: boolean; leftAt?: string }>({ isSignedIn });
  if (last.isSignedIn !== isSignedIn) setLast({ isSignedIn, leftAt: isSignedIn ? undefined : key });
  return last.leftAt === key && (endedOnRequest || isPermitted(route?.permission, []));
}

/** The shell must not flash up on a guest's way to the sign-in page. */
function useIsSentToSignIn(route: ClientRoute | undefined): boolean {
  const { home } = useRuntime().app;
  const isAtHome = useLocation().pathname === '/';
  const mayOpen = useMayOpen();
  if (useUser()) return false;
  return route ? !isPermitted(route.permission, []) : isAtHome && !!home && !mayOpen(home);
}

function BarePage({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box component="main" sx={{ minHeight: '100dvh', display: 'flex', flexDirection: 'column' }}>
      {children}
    </Box>
  );
}

export function Root(): ReactNode {
  const runtime = useRuntime();
  const { app, session, settings, notices } = runtime;
  const { t } = useTranslation();
  const route = useMatches().at(-1)?.handle as ClientRoute | undefined;
  const isChecking = useSelector(session, (state) => state.matches('checking'));
  const dialog = useSelector(notices, ({ context }) => context.dialog?.content as ReactNode);
  const scope = useSelector(session, () => runtime.scope());
  const locked = useLockedUser();
  const unchecked = useSelector(session, ({ context }) => context.unchecked);
  const user = useUser();
  const isCovered = !!locked || !!unchecked || !!user?.mustEnrol;
  const leavesForHome = useLeavesForHome(route, !!user || isCovered);
  const needsLayout = !useIsSentToSignIn(route) && !isBare(route) && !isCovered;
  const layout = useLoaded(needsLayout ? runtime : undefined, () => loadLayout(runtime));
  const isWaiting = isChecking || (needsLayout && !layout.value && !layout.error);
  const title = [useEntryTitle()(route ?? {}), app.brand.title].filter(Boolean).join(' · ');
  const Frame = layout.value?.Layout ?? BarePage;
  // The same element, or the whole shell would render again for each change of the address.
  const framed = useMemo(
    () => <Frame>{leavesForHome ? <Redirect to="/" /> : <Outlet />}</Frame>,
    [Frame, leavesForHome],
  );

  useLayoutEffect(() => settings.send({ type: 'SET', change: route?.settings ?? {} }), [settings, route]);
  useLayoutEffect(() => showSplash(isWaiting), [isWaiting]);
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);

  if (isWaiting) return null;
  const failure = (error: unknown): ReactNode => (
    <BarePage>
      <ErrorState error={error} retry={() => location.reload()} />
    </BarePage>
  );
  if (layout.error) return failure(t('states.codeMissing'));
  return (
    // The key starts every screen afresh for the next user, drafts included.
    <ScopeContext key={scope.userId} value={scope}>
      <ErrorBoundary fallback={failure}>
        {isCovered ? (
          <BarePage>
            <Suspense>
              {unchecked && !locked ? <Unreachable error={unchecked.error} /> : <Gate locked={locked} />}
            </Suspense>
          </BarePage>
        ) : (
          framed
        )}
        {!isCovered && dialog}
      </ErrorBoundary>
    </ScopeContext>
  );
}
