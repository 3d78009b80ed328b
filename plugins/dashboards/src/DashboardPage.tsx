import { Contribution, PageLayout, useContributions } from '@dashloom/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export default function DashboardPage({ area }: { area: string }): ReactElement {
  const { t } = useTranslation();
  const widgets = useContributions('widgets').filter((entry) => entry.area === area);
  return (
    <PageLayout title={t(`areas.${area}`)}>
      {widgets.map((entry) => (
        <Contribution key={entry.id} entry={entry} />
      ))}
    </PageLayout>
  );
}
