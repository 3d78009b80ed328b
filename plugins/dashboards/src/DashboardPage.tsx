import { EmptyState, PageLayout, useContributions } from '@dashloom/core';
import widgetsIcon from 'dashloom:icon/widgets';
import type { ComponentType, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { AnalyticsStatus } from './analytics/AnalyticsStatus';
import { WidgetGrid } from './WidgetGrid';

/** Each area's subtitle asks for the area's data, so the call runs while the widgets' code is still loading. */
const subtitles: Record<string, ComponentType> = { analytics: AnalyticsStatus };

export default function DashboardPage({ area }: { area: string }): ReactElement {
  const { t } = useTranslation();
  const widgets = useContributions('widgets').filter((entry) => entry.area === area);
  const Subtitle = subtitles[area];
  return (
    <PageLayout title={t(`areas.${area}`)} subtitle={Subtitle && <Subtitle />}>
      {widgets.length > 0 ? (
        <WidgetGrid widgets={widgets} />
      ) : (
        <EmptyState icon={widgetsIcon} title={t('noWidgets.title')} text={t('noWidgets.text')} />
      )}
    </PageLayout>
  );
}
