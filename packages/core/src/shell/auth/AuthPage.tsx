import { Link } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink, useLocation } from 'react-router-dom';
import type { AuthTabProps } from '../../client/slotProps';
import { useContributions } from '../../client/useContributions';
import { JWT } from '../runtime/jwtProvider';
import { AuthFrame } from './AuthFrame';
import { CredentialsForm } from './CredentialsForm';
import { DemoAccounts } from './DemoAccounts';
import { ProviderTabs } from './ProviderTabs';

export default function AuthPage({ mode }: Pick<AuthTabProps, 'mode'>): ReactElement {
  const { t } = useTranslation();
  const providers = useContributions('authProviders');
  const state: unknown = useLocation().state;
  const other = mode === 'login' ? 'register' : 'login';
  const subtitle = (
    <>
      {t(`auth.${mode}Question`)}{' '}
      <Link component={RouterLink} to={`/${other}`} state={state}>
        {t(`auth.${other}`)}
      </Link>
    </>
  );
  const footer = (
    <Link component={RouterLink} to="/" color="textSecondary" underline="hover">
      {t('auth.backToDashboard')}
    </Link>
  );
  const ownAccounts = (
    <>
      <CredentialsForm provider={JWT} mode={mode} />
      {mode === 'login' && <DemoAccounts />}
    </>
  );
  return (
    <AuthFrame key={mode} title={t(`auth.${mode}Title`)} subtitle={subtitle} footer={footer}>
      {providers.length > 0 ? (
        <ProviderTabs providers={providers} mode={mode}>
          {ownAccounts}
        </ProviderTabs>
      ) : (
        ownAccounts
      )}
    </AuthFrame>
  );
}
