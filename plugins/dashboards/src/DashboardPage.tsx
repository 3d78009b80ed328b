import { PageLayout } from '@dashloom/core';
import { Button } from '@mui/material';
import { lazy, Suspense, useState, type ComponentProps, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { AnalyticsStatus } from './analytics/AnalyticsStatus';
import { Dashboard } from './Dashboard';

const ArrangeDialog = lazy(async () => (await import('./arrange/loadDialog')).loadDialog());

interface DashboardPageProps extends Partial<ComponentProps<typeof PageLayout>> {
  /** With tabs, the open one's. */
  area: string;
}

export default function DashboardPage({ area, actions, ...layout }: DashboardPageProps): ReactElement {
  const { t } = useTranslation();
  const [isArranging, setIsArranging] = useState(false);
  return (
    <PageLayout
      title={t(`areas.${area}`)}
      // It asks for the figures, so the call runs while the widgets' code is still loading.
      subtitle={area === 'analytics' && <AnalyticsStatus />}
      actions={
        <>
          {actions}
          <Button
            variant="outlined"
            color="inherit"
            sx={{ borderColor: 'divider' }}
            onClick={() => setIsArranging(true)}
          >
            {t('arrange.title')}
          </Button>
          <Suspense>
            {isArranging && <ArrangeDialog area={area} onClose={() => setIsArranging(false)} />}
          </Suspense>
        </>
      }
      {...layout}
    >
      <Dashboard area={area} />
    </PageLayout>
  );
}
