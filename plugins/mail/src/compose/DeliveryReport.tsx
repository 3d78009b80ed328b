import { Box, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Delivery } from '../api/generated';

/** Keeps an address reading left to right inside an Arabic sentence. */
const isolated = (text: string): string => `\u2066${text}\u2069`;

/** Who has a draft that did not reach everyone, who does not, and why. */
export function DeliveryReport({ delivery }: { delivery: Delivery }): ReactElement {
  const { t } = useTranslation();
  const { state, reason, reached, willRetry, outdated = [] } = delivery;
  const refusals = Object.entries(delivery.refusals ?? {});
  return (
    // A hundred refusals must leave room for the draft.
    <Stack tabIndex={0} sx={{ gap: 0.5, maxHeight: '30vh', overflowY: 'auto' }}>
      <div>
        {t(state === 'failed' ? 'delivery.failed' : 'delivery.unconfirmed')}{' '}
        {refusals.length === 0 && <bdi>{reason}</bdi>}
      </div>
      {refusals.map(([address, reply]) => (
        <div key={address}>
          {t(reply.startsWith('4') ? 'delivery.deferred' : 'delivery.refused', {
            address: isolated(address),
          })}{' '}
          <Box component="bdi" dir="ltr" sx={{ typography: 'caption' }}>
            ({reply})
          </Box>
        </div>
      ))}
      {willRetry && <div>{t('delivery.willRetry')}</div>}
      {reached.length > 0 && <div>{t('delivery.reached', { addresses: isolated(reached.join(', ')) })}</div>}
      {outdated.length > 0 && (
        <div>{t('delivery.outdated', { addresses: isolated(outdated.join(', ')) })}</div>
      )}
    </Stack>
  );
}
