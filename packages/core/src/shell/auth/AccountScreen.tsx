import { lazy, Suspense, useEffect, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { useRuntime } from '../../client/Runtime';
import { useUser } from '../../client/useSession';
import { JWT } from '../runtime/jwtProvider';
import { AuthFrame } from './AuthFrame';
import ChangePasswordPage from './ChangePasswordPage';
import ForgotPasswordPage from './ForgotPasswordPage';
import LinkPage from './LinkPage';
import { LockPage } from './LockPage';
import { OwnAccountPage } from './OwnAccountPage';

/** A static import would split the files that /login loads. */
const AuthPage = lazy(() => import('./AuthPage'));

export interface AccountScreenProps {
  screen: 'login' | 'register' | 'forgotPassword' | 'resetPassword' | 'mailConfirm' | 'lock';
}

/** On a route that admits everyone, no guard sends a new user on. */
function GuestEntry({ mode }: { mode: 'login' | 'register' }): ReactElement {
  const { session } = useRuntime();
  const navigate = useNavigate();
  useEffect(() => {
    const watch = session.subscribe(
      (state) => state.matches('signedIn') && void navigate('/', { replace: true }),
    );
    return () => watch.unsubscribe();
  }, [session, navigate]);
  return (
    <Suspense>
      <AuthPage mode={mode} />
    </Suspense>
  );
}

/** One of core's account screens, for a plugin's own route. It works for guests and for those who are signed in. */
export function AccountScreen({ screen }: AccountScreenProps): ReactElement {
  const { t } = useTranslation('core');
  const user = useUser();
  const { signUp, passwordsOff } = useRuntime().app.backend;
  const { hash } = useLocation();
  if (screen === 'lock') return <LockPage />;
  if (passwordsOff && (user || screen !== 'login'))
    return (
      <AuthFrame
        title={t('auth.link.title')}
        subtitle={t('errors.passwordsOff')}
        backTo={user ? 'home' : 'login'}
      />
    );
  if (screen === 'forgotPassword') return <ForgotPasswordPage />;
  if (screen === 'login' || screen === 'register') {
    const isClosed = screen === 'register' && !signUp.enabled;
    return user || isClosed ? <OwnAccountPage key={screen} mode={screen} /> : <GuestEntry mode={screen} />;
  }
  if (hash) return <LinkPage />;
  if (screen === 'mailConfirm') return <OwnAccountPage key={screen} mode="confirm" />;
  return user?.from === JWT ? <ChangePasswordPage /> : <ForgotPasswordPage />;
}
