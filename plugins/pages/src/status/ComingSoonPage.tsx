import { describeError, PlainForm } from '@dashloom/core';
import { ApiError } from '@dashloom/core/api';
import { Alert, Button, OutlinedInput } from '@mui/material';
import rocket from 'dashloom:icon/rocket_launch';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCalls, useOptions } from '../hooks';
import { Countdown } from './Countdown';
import { StatusCard } from './StatusCard';

function nextQuarter(): number {
  const now = new Date();
  return Date.UTC(now.getUTCFullYear(), (Math.floor(now.getUTCMonth() / 3) + 1) * 3);
}

export default function ComingSoonPage(): ReactElement {
  const { t } = useTranslation();
  const { launchAt } = useOptions();
  const { call } = useCalls();
  const [email, setEmail] = useState('');
  const [failure, setFailure] = useState<string>();
  const [isStored, setIsStored] = useState(false);

  async function subscribe(): Promise<void> {
    try {
      await call('subscribe', { body: { email: email.trim() } });
      setIsStored(true);
    } catch (error) {
      setFailure(
        error instanceof ApiError && error.fields?.email ? t('validation.email') : describeError(t, error),
      );
    }
  }

  return (
    <StatusCard icon={rocket} title={t('soon.title')} text={t('soon.text')}>
      <Countdown until={launchAt ? Date.parse(launchAt) : nextQuarter()} />
      {isStored ? (
        <Alert>{t('soon.stored')}</Alert>
      ) : (
        <PlainForm onSubmit={subscribe} sx={{ display: 'grid', gap: 1.5 }}>
          <OutlinedInput
            type="email"
            autoComplete="email"
            value={email}
            placeholder={t('soon.email')}
            slotProps={{ input: { 'aria-label': t('soon.email'), dir: email ? 'ltr' : undefined } }}
            onChange={({ target }) => {
              setEmail(target.value);
              setFailure(undefined);
            }}
          />
          {failure && <Alert severity="error">{failure}</Alert>}
          <Button type="submit" variant="contained" disabled={!email.trim()}>
            {t('soon.subscribe')}
          </Button>
        </PlainForm>
      )}
    </StatusCard>
  );
}
