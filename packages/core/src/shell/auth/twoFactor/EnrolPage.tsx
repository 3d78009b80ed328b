import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRuntime } from '../../../client/Runtime';
import { useLoaded } from '../../../client/useLoaded';
import { useTexts } from '../../../client/useTexts';
import { ErrorState } from '../../../ui/states/ErrorState';
import { AuthFrame } from '../AuthFrame';
import { Enrolment } from './Enrolment';

/** Stands in for every page while the user's role requires a second factor that they do not have. */
export default function EnrolPage(): ReactNode {
  const { t } = useTranslation();
  const { session, loadCatalog } = useRuntime();
  const hasTexts = useTexts('signIn');
  // It names the calls.
  const catalog = useLoaded(loadCatalog, () => loadCatalog().then(() => true));
  if (catalog.error) return <ErrorState error={t('states.codeMissing')} retry={() => location.reload()} />;
  if (!hasTexts || !catalog.value) return null;
  return (
    <AuthFrame title={t('twoFactor.required.title')} subtitle={t('twoFactor.required.text')}>
      <Enrolment />
      <Button color="inherit" sx={{ mt: -1.5 }} onClick={() => session.send({ type: 'SIGN_OUT' })}>
        {t('auth.logout')}
      </Button>
    </AuthFrame>
  );
}
