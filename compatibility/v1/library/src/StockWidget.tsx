import { QueryView, WidgetCard } from '@dashloom/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useQuery } from './hooks';

export default function StockWidget(): ReactElement {
  const { t } = useTranslation();
  return (
    <WidgetCard title="Stock" subtitle="On the shelves">
      <QueryView result={useQuery('count')}>{({ count }) => <p>{t('count', { count })}</p>}</QueryView>
    </WidgetCard>
  );
}
