import { describeError, useSession, type AuthTabProps } from '@dashloom/core';
import { Button, Typography } from '@mui/material';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { keepRouterState } from './returnAddress';

export default function Auth0Tab({ provider, mode }: AuthTabProps): ReactElement {
  const { t } = useTranslation();
  const { signIn, register, clearError, error, isSubmitting } = useSession();
  const state: unknown = useLocation().state;
  const onLeave = useEffectEvent(clearError);
  useEffect(() => () => onLeave(), []);

  function start(): void {
    keepRouterState(state);
    (mode === 'login' ? signIn : register)(provider, {});
  }
  return (
    <>
      <Typography color="textSecondary">{t('leaving')}</Typography>
      {error && (
        <Typography role="alert" color="error">
          {describeError(t, error)}
        </Typography>
      )}
      <Button variant="contained" loading={isSubmitting} onClick={start}>
        {t(mode)}
      </Button>
    </>
  );
}
