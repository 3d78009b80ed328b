import { EmptyState } from '@dashloom/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useArrangement } from './arrange/useArrangement';
import { WidgetGrid } from './WidgetGrid';

/** An area's widgets, as this user has arranged them. */
export function Dashboard({ area }: { area: string }): ReactElement {
  const { t } = useTranslation();
  const { widgets, order, hidden } = useArrangement(area);
  const shown = widgets.filter(({ id }) => !hidden.includes(id));
  if (shown.length > 0) return <WidgetGrid widgets={shown} fillsRows={order.length + hidden.length > 0} />;
  const text = t(widgets.length > 0 ? 'arrange.allHidden' : 'noWidgets.text');
  return <EmptyState icon="dashboard" title={t('noWidgets.title')} text={text} />;
}
