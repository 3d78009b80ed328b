import { EmptyState } from '@dashloom/core';
import trend from 'dashloom:icon/trending_up';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

/** Stands in for a chart of nothing. */
export function NoFigures({ title }: { title: string }): ReactElement {
  const { t } = useTranslation();
  return <EmptyState icon={trend} title={title} text={t('noFigures')} />;
}
