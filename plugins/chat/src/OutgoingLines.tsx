import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Bubble } from './Bubble';
import type { Outbox, Outgoing } from './useOutbox';

export function OutgoingLines({ outbox: { outgoing, retry, discard } }: { outbox: Outbox }): ReactNode {
  const { t } = useTranslation();
  const failure = (item: Outgoing): ReactNode => (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', justifyContent: 'flex-end' }}>
      <Box component="span" sx={{ color: 'error.main', mr: 0.5 }}>
        {t('unsent.title')}
      </Box>
      <Button size="small" onClick={() => retry(item)}>
        {t('common.retry')}
      </Button>
      <Button size="small" color="inherit" onClick={() => discard(item)}>
        {t('unsent.discard')}
      </Button>
    </Box>
  );
  return outgoing.map((item) => (
    <Bubble
      key={item.id}
      isOwn
      text={item.message}
      sender={t('lead.you')}
      hasFailed={item.hasFailed}
      footer={item.hasFailed ? failure(item) : t('sending')}
    />
  ));
}
