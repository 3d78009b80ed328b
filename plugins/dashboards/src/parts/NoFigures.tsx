import { EmptyState } from '@dashloom/core';
import monitoring from 'dashloom:icon/monitoring';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

/** Stands in for a chart of nothing. */
export function NoFigures({ title }: { title: string }): ReactElement {
  const { t } = useTranslation();
  return <EmptyState icon={monitoring} title={title} text={t('noFigures')} />;
}
