import { Link } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink, useLocation } from 'react-router-dom';
import { useRuntime } from '../../client/Runtime';
import type { AuthTabProps } from '../../client/slotProps';
import { useContributions } from '../../client/useContributions';
import { useMayOpen } from '../routing/useMayOpen';
import { JWT } from '../runtime/jwtProvider';
import { AuthFrame } from './AuthFrame';
import { CredentialsForm } from './CredentialsForm';
import { DemoAccounts } from './DemoAccounts';
import { ProviderTabs } from './ProviderTabs';
import { useSignInOptions } from './useSignInOptions';

export default function AuthPage({ mode }: Pick<AuthTabProps, 'mode'>): ReactElement {
  const { t } = useTranslation();
  const { home, backend, brand } = useRuntime().app;
  const isDemo = backend.kind === 'mock';
  // Only the demo shows a method that is not set up, to say how.
  const providers = useContributions('authProviders').filter(
    ({ setUp }) => !setUp || (isDemo && !backend.passwordsOff),
  );
  const { demo } = useSignInOptions();
  const mayOpen = useMayOpen();
  const state: unknown = useLocation().state;
  const other = mode === 'login' ? 'register' : 'login';
  const subtitle = backend.signUp.enabled && !backend.passwordsOff && (
    <>
      {t(`auth.${mode}Question`)}{' '}
      <Link component={RouterLink} to={`/${other}`} state={state}>
        {t(`auth.${other}`)}
      </Link>
    </>
  );
  const ownAccounts = !backend.passwordsOff && (
    <>
      <CredentialsForm provider={JWT} mode={mode} />
      {mode === 'login' && demo && <DemoAccounts />}
    </>
  );
  // Where guests have no home, that link would only lead back here.
  const hasHome = home ? mayOpen(home) : isDemo;
  return (
    <AuthFrame
      key={mode}
      title={t(`auth.${mode}Title`)}
      subtitle={subtitle}
      backTo={hasHome ? 'home' : undefined}
    >
      {providers.length > 0 ? (
        <ProviderTabs providers={providers} mode={mode} ownTitle={isDemo ? 'JWT' : brand.title}>
          {ownAccounts}
        </ProviderTabs>
      ) : (
        ownAccounts
      )}
    </AuthFrame>
  );
}
