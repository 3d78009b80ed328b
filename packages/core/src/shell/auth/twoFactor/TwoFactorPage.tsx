import { Box, Button, Typography } from '@mui/material';
import shield from 'dashloom:icon/shield';
import verified from 'dashloom:icon/verified_user';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoreCalls, useCoreQuery } from '../../../client/coreApi';
import { useRuntime } from '../../../client/Runtime';
import { useUser } from '../../../client/useSession';
import { useTexts } from '../../../client/useTexts';
import type { TwoFactorReply } from '../../../endpoints/generated';
import { Icon } from '../../../ui/Icon';
import { PageLayout } from '../../../ui/page/PageLayout';
import { QueryView } from '../../../ui/states/QueryView';
import { JWT } from '../../runtime/jwtProvider';
import { Enrolment } from './Enrolment';
import { PasswordStep } from './PasswordStep';

const FEW_CODES = 3;

function Status({ isOn, isRequired, recoveryCodesLeft: count }: TwoFactorReply): ReactElement {
  const { t } = useTranslation();
  return (
    <Box role="status" sx={{ display: 'flex', gap: 2 }}>
      <Icon icon={isOn ? verified : shield} color={isOn ? 'success' : 'action'} />
      <div>
        <Typography variant="subtitle2" component="p">
          {t(isOn ? 'twoFactor.isOn' : 'twoFactor.isOff')}
        </Typography>
        <Typography variant="body2" color={isOn && count <= FEW_CODES ? 'error' : 'textSecondary'}>
          {isOn ? t('twoFactor.codesLeft', { count }) : t('twoFactor.offText')}
        </Typography>
        {isRequired && (
          <Typography variant="body2" color="textSecondary">
            {t('errors.twoFactorRequired')}
          </Typography>
        )}
      </div>
    </Box>
  );
}

function Settings({ status }: { status: TwoFactorReply }): ReactElement {
  const { t } = useTranslation();
  const { notify } = useRuntime();
  const { call } = useCoreCalls();
  const [task, setTask] = useState<'enrol' | 'turnOff'>();
  const close = (): void => setTask(undefined);
  function onTurnedOff(): void {
    notify({ message: t('twoFactor.turnedOff'), variant: 'success' });
    close();
  }

  if (task)
    return (
      <>
        {status.isOn && (
          <Typography color="textSecondary">
            {t(task === 'enrol' ? 'twoFactor.replaceText' : 'twoFactor.turnOffText')}
          </Typography>
        )}
        {task === 'enrol' ? (
          <Enrolment onDone={close} />
        ) : (
          <PasswordStep
            submitLabel={t('twoFactor.turnOff')}
            send={(body) => call('turnOffTwoFactor', { body })}
            onDone={onTurnedOff}
          />
        )}
        <Button color="inherit" sx={{ mt: -1.5 }} onClick={close}>
          {t('common.cancel')}
        </Button>
      </>
    );
  return (
    <>
      <Status {...status} />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        <Button
          variant={status.isOn ? 'outlined' : 'contained'}
          color={status.isOn ? 'inherit' : 'primary'}
          onClick={() => setTask('enrol')}
        >
          {t(status.isOn ? 'twoFactor.replace' : 'twoFactor.setUp')}
        </Button>
        {status.isOn && !status.isRequired && (
          <Button color="error" onClick={() => setTask('turnOff')}>
            {t('twoFactor.turnOff')}
          </Button>
        )}
      </Box>
    </>
  );
}

export default function TwoFactorPage(): ReactNode {
  const { t } = useTranslation();
  const hasPassword = useUser()?.from === JWT;
  const result = useCoreQuery('twoFactor', {}, { enabled: hasPassword });
  if (!useTexts('signIn')) return null;
  return (
    <PageLayout variant="carded" title={t('auth.twoFactor')} subtitle={t('twoFactor.text')}>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 440px)', gap: 3 }}>
        {hasPassword ? (
          <QueryView result={result} rows={2}>
            {(status) => <Settings status={status} />}
          </QueryView>
        ) : (
          <Typography color="textSecondary">{t('twoFactor.atProvider')}</Typography>
        )}
      </Box>
    </PageLayout>
  );
}
