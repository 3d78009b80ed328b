import { Button, Typography } from '@mui/material';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { describeError } from '../../client/describeError';
import type { AuthTabProps } from '../../client/slotProps';
import { useSession } from '../../client/useSession';
import { useTexts } from '../../client/useTexts';
import { keepRouterState } from './returnAddress';

/** The tab of an `openIdProvider`: a button that leads to the provider's own page. */
export function OpenIdTab({ provider, mode, label }: AuthTabProps & { label?: string }): ReactNode {
  const hasTexts = useTexts('signIn');
  const { t } = useTranslation();
  const { signIn, register, clearError, error, isSubmitting } = useSession();
  const state: unknown = useLocation().state;
  const onLeave = useEffectEvent(clearError);
  useEffect(() => () => onLeave(), []);

  function start(): void {
    keepRouterState(state);
    (mode === 'login' ? signIn : register)(provider, {});
  }
  if (!hasTexts) return null;
  return (
    <>
      <Typography color="textSecondary">{t('openId.leaving')}</Typography>
      {error && (
        <Typography role="alert" color="error">
          {describeError(t, error)}
        </Typography>
      )}
      <Button variant="contained" loading={isSubmitting} onClick={start}>
        {label ?? t(`openId.${mode}`)}
      </Button>
    </>
  );
}
