import { useNotify, useRouteAddress } from '@dashloom/core';
import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { useCalls, useQuery } from './hooks';
import { whenDue } from './whenDue';

/** Shows each reminder as it falls due. It asks for the next one only when the notes change. */
export default function Reminders(): null {
  const { t } = useTranslation();
  const { call } = useCalls();
  const notify = useNotify();
  const navigate = useNavigate();
  const routeAddress = useRouteAddress();
  const next = useQuery('nextReminder').data;

  const claim = useEffectEvent(async () => {
    for (const { id, heading } of await call('claimReminders')) {
      const address = routeAddress('main', { id });
      notify({
        id: `notes/${id}`,
        message: t('reminder.due', { heading: heading || t('blank') }),
        autoHideDuration: null,
        action: address ? { label: t('reminder.open'), run: () => void navigate(address) } : undefined,
      });
    }
  });
  useEffect(() => next && whenDue(next, () => claim()), [next]);
  return null;
}
