import { QueryView, useToday } from '@dashloom/core';
import { addDays } from '@dashloom/core/api';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useQuery } from './hooks';
import { OccurrenceLink } from './OccurrenceLink';
import { useOccurrenceAddress } from './useCalendarAddress';

/** The quick panel's section. */
export default function TodaysEvents(): ReactElement {
  const { t } = useTranslation();
  const today = useToday();
  const addressOf = useOccurrenceAddress();
  return (
    <QueryView result={useQuery('occurrences', { query: { from: today, to: addDays(today, 1) } })} rows={2}>
      {(occurrences) =>
        occurrences.length > 0 ? (
          <div>
            {occurrences.map((occurrence) => (
              <OccurrenceLink
                key={addressOf(occurrence)}
                occurrence={occurrence}
                day={Date.parse(today)}
                to={addressOf(occurrence)}
              />
            ))}
          </div>
        ) : (
          <Typography color="textSecondary">{t('empty.today')}</Typography>
        )
      }
    </QueryView>
  );
}
