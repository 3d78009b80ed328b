import { useFormats } from '@dashloom/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useQuery } from '../hooks';

/** How fresh the figures are, or how to get some. */
export function AnalyticsStatus(): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const { data } = useQuery('analyticsWidgets');
  // A blank line keeps the widgets from jumping when the reply comes.
  if (!data) return '\u00a0';
  return data.lastRecorded
    ? t('status.upTo', { date: formats.date(data.lastRecorded, { dateStyle: 'long' }) }) +
        (data.sample ? ` · ${t('sample')}` : '')
    : t('status.nothing', { call: '\u2066POST /api/analytics-dashboard-app/days\u2069' });
}
