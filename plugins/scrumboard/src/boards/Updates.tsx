import { QueryView, WidgetCard } from '@dashloom/core';
import { Box, Link, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink } from 'react-router-dom';
import { ActivityEntry } from '../ActivityEntry';
import { BareList } from '../BareList';
import { useQuery } from '../hooks';
import { useAddresses } from '../useAddresses';

export function Updates(): ReactElement {
  const { t } = useTranslation();
  const addresses = useAddresses();
  const result = useQuery('updates', { query: { limit: 20 } });
  return (
    <Box sx={{ mt: 3 }}>
      <WidgetCard title={t('updates.title')} subtitle={t('updates.subtitle')}>
        <QueryView result={result} rows={3}>
          {({ items }) =>
            items.length === 0 ? (
              <Typography color="textSecondary">{t('updates.empty')}</Typography>
            ) : (
              <BareList sx={{ gap: 2 }}>
                {items.map(({ activity, cardName }) => (
                  <ActivityEntry key={activity.id} activity={activity}>
                    <Link component={RouterLink} to={addresses.card(activity.boardId, activity.cardId)}>
                      <bdi>{cardName}</bdi>
                    </Link>
                  </ActivityEntry>
                ))}
              </BareList>
            )
          }
        </QueryView>
      </WidgetCard>
    </Box>
  );
}
