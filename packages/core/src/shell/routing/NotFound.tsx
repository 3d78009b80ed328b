import { Button } from '@mui/material';
import searchOff from 'dashloom:icon/search_off';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router-dom';
import { useRuntime } from '../../client/Runtime';
import { EmptyState } from '../../ui/states/EmptyState';
import { Redirect } from './Redirect';
import { useMayOpen } from './useMayOpen';

export function NotFound(): ReactElement {
  const { t } = useTranslation();
  const { notFound } = useRuntime().app;
  const { pathname } = useLocation();
  if (useMayOpen()(notFound)) return <Redirect to={notFound} state={{ missing: pathname }} />;
  const goHome = (
    <Button variant="contained" component={Link} to="/">
      {t('shell.goHome')}
    </Button>
  );
  return (
    <EmptyState
      fillsPage
      icon={searchOff}
      title={t('shell.notFoundTitle')}
      text={t('shell.notFoundText')}
      action={goHome}
    />
  );
}
