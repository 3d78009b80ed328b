import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRuntime } from '../../client/Runtime';
import { useSession } from '../../client/useSession';
import { JWT } from '../runtime/jwtProvider';
import type { LockedUser } from '../runtime/sessionEnd';
import { AuthFrame } from './AuthFrame';
import { currentPasswordField } from './credentialRules';
import { FieldsForm } from './FieldsForm';

const fields = [{ ...currentPasswordField, name: 'password', label: 'auth.password', aliases: ['email'] }];

/** Stands in for every page after a lock. The session has ended, so unlocking signs in anew. */
export default function UnlockPage({
  user: { email = '', displayName },
}: {
  user: LockedUser;
}): ReactElement {
  const { t } = useTranslation();
  const { session } = useRuntime();
  const { signIn, ...attempt } = useSession();
  return (
    <AuthFrame title={t('auth.lock.locked')} subtitle={<bdi>{displayName}</bdi>}>
      <FieldsForm<{ password: string }>
        {...attempt}
        fields={fields}
        submitLabel={t('auth.lock.unlock')}
        submit={(values) => signIn(JWT, { ...values, email })}
      />
      <Button color="inherit" sx={{ mt: -1.5 }} onClick={() => session.send({ type: 'LEAVE_LOCK' })}>
        {t('auth.logout')}
      </Button>
    </AuthFrame>
  );
}
