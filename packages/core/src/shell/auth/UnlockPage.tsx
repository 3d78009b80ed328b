import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoreCalls } from '../../client/coreApi';
import { useRuntime } from '../../client/Runtime';
import { useUser } from '../../client/useSession';
import { acceptGrant, JWT } from '../runtime/jwtProvider';
import { AuthFrame } from './AuthFrame';
import { currentPasswordField } from './credentialRules';
import { FieldsForm } from './FieldsForm';
import { setLocked } from './lock';
import { useSubmission } from './useSubmission';

const fields = [{ ...currentPasswordField, name: 'password', label: 'auth.password', aliases: ['email'] }];

/** Stands in for every page while the session is locked. */
export default function UnlockPage(): ReactElement {
  const { t } = useTranslation();
  const { app, session } = useRuntime();
  const { call } = useCoreCalls();
  const { email = '', displayName } = useUser()?.data ?? {};
  const submission = useSubmission(async ({ password }: { password: string }) => {
    const granted = acceptGrant(app.id, await call('signIn', { body: { email, password } }));
    session.send({ type: 'SET_USER', session: { ...granted, provider: JWT } });
    setLocked(app.id, false);
  });
  return (
    <AuthFrame title={t('auth.lock.locked')} subtitle={<bdi>{displayName}</bdi>}>
      <FieldsForm {...submission} fields={fields} submitLabel={t('auth.lock.unlock')} />
      <Button color="inherit" sx={{ mt: -1.5 }} onClick={() => session.send({ type: 'SIGN_OUT' })}>
        {t('auth.logout')}
      </Button>
    </AuthFrame>
  );
}
