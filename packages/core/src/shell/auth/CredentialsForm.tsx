import { Link } from '@mui/material';
import { lazy, Suspense, useEffect, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink } from 'react-router-dom';
import { useRuntime } from '../../client/Runtime';
import type { AuthTabProps } from '../../client/slotProps';
import { useSession } from '../../client/useSession';
import { ConfirmationPending } from '../../machines/AuthProvider';
import { JWT } from '../runtime/jwtProvider';
import { loginFields, registerFields } from './credentialRules';
import { FieldsForm } from './FieldsForm';

/** Only a sign-up on a server with mail comes to this. */
const MailSent = lazy(async () => ({ default: (await import('./MailSent')).MailSent }));

/** The sign-in or sign-up form of any provider that takes a password. */
export function CredentialsForm({ provider, mode }: AuthTabProps): ReactElement {
  const { t, i18n } = useTranslation('core');
  const { app, session } = useRuntime();
  const { signIn, register, ...attempt } = useSession();
  useEffect(() => () => session.send({ type: 'CLEAR_ERRORS' }), [session]);
  const isOurs = provider === JWT;

  if (attempt.error instanceof ConfirmationPending)
    return (
      <Suspense>
        <MailSent text={t('auth.confirmationSent')} email={attempt.error.email} />
      </Suspense>
    );
  return (
    <FieldsForm<Record<string, string>>
      {...attempt}
      fields={
        mode === 'login' ? loginFields : registerFields(isOurs ? app.backend.minPasswordLength : undefined)
      }
      submitLabel={t(`auth.${mode}`)}
      submit={(values) =>
        mode === 'login'
          ? signIn(provider, values)
          : register(provider, { ...values, ...(isOurs && { language: i18n.language }) })
      }
    >
      {mode === 'login' && isOurs && app.backend.kind !== 'mock' && (
        <Link component={RouterLink} to="/forgot-password" variant="body2" sx={{ justifySelf: 'end' }}>
          {t('auth.forgot.link')}
        </Link>
      )}
    </FieldsForm>
  );
}
