import { FormControlLabel, Switch } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoreCalls, useCoreQuery } from '../../client/coreApi';
import { useBackendKind } from '../../client/useBackendKind';

/** Shows only where the server can send mail. */
export function MailSwitch(): ReactNode {
  const { t } = useTranslation();
  const { act } = useCoreCalls();
  const { data } = useCoreQuery('notificationMail', undefined, { enabled: useBackendKind() === 'server' });
  const set = (isOn: boolean): unknown =>
    act(
      'setNotificationMail',
      { body: { isOn } },
      { preview: { notificationMail: (reply) => ({ ...reply, isOn }) } },
    );
  return (
    data?.isAvailable && (
      <FormControlLabel
        label={t('notifications.byMail')}
        labelPlacement="start"
        control={<Switch checked={data.isOn} onChange={(_event, isOn) => set(isOn)} />}
        slotProps={{ typography: { variant: 'body2' } }}
        sx={{
          m: 0,
          pl: 2,
          pr: 1,
          py: 0.5,
          justifyContent: 'space-between',
          borderTop: 1,
          borderColor: 'divider',
        }}
      />
    )
  );
}
