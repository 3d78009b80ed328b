import { describeError, EmptyState, useSession } from '@dashloom/core';
import { Button } from '@mui/material';
import errorIcon from 'dashloom:icon/error';
import loginIcon from 'dashloom:icon/login';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { takeRouterState } from './returnAddress';

const PROVIDER = 'auth-auth0';

/** Once the user is signed in, the route's guard leads on to the address in the router's state. */
export default function CallbackPage(): ReactElement {
  const { t } = useTranslation();
  const { signIn, clearError, error } = useSession();
  const location = useLocation();
  const navigate = useNavigate();
  const [response] = useState(location.search);
  const params = new URLSearchParams(response);
  const isAnswer = params.has('state');

  const finish = useEffectEvent(() => {
    if (!isAnswer) return;
    // This takes the code out of the history too.
    void navigate(location.pathname, { replace: true, state: takeRouterState() });
    signIn(PROVIDER, { response });
  });
  const onLeave = useEffectEvent(clearError);
  useEffect(() => {
    finish();
    return () => onLeave();
  }, []);

  if (isAnswer && !error)
    return <EmptyState fillsPage role="status" icon={loginIcon} title={t('signingIn')} text={t('wait')} />;
  return (
    <EmptyState
      fillsPage
      role="status"
      icon={errorIcon}
      title={t('failed')}
      text={error ? describeError(t, error) : t(params.has('error') ? 'refused' : 'missing')}
      action={
        <Button component={Link} to="/login" replace state={location.state as unknown} variant="contained">
          {t('back')}
        </Button>
      }
    />
  );
}
