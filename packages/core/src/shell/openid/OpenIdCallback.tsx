import { Button } from '@mui/material';
import errorIcon from 'dashloom:icon/error';
import loginIcon from 'dashloom:icon/login';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { describeError } from '../../client/describeError';
import type { AuthTabProps } from '../../client/slotProps';
import { useSession } from '../../client/useSession';
import { useTexts } from '../../client/useTexts';
import { EmptyState } from '../../ui/states/EmptyState';
import { takeRouterState } from './returnAddress';

/** The page that an `openIdProvider` comes back to. Once the user is signed in, the route's guard leads on. */
export function OpenIdCallback({ provider }: Pick<AuthTabProps, 'provider'>): ReactNode {
  const hasTexts = useTexts('signIn');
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
    signIn(provider, { response });
  });
  const onLeave = useEffectEvent(clearError);
  useEffect(() => {
    finish();
    return () => onLeave();
  }, []);

  if (!hasTexts) return null;
  if (isAnswer && !error)
    return (
      <EmptyState
        fillsPage
        role="status"
        icon={loginIcon}
        title={t('openId.signingIn')}
        text={t('openId.wait')}
      />
    );
  return (
    <EmptyState
      fillsPage
      role="status"
      icon={errorIcon}
      title={t('openId.failed')}
      text={error ? describeError(t, error) : t(params.has('error') ? 'openId.refused' : 'openId.missing')}
      action={
        <Button component={Link} to="/login" replace state={location.state as unknown} variant="contained">
          {t('openId.back')}
        </Button>
      }
    />
  );
}
