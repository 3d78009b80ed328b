import { EmptyState, useBasePath } from '@dashloom/core';
import { Button } from '@mui/material';
import searchOff from 'dashloom:icon/search_off';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

export function MissingPage(): ReactElement {
  const { t } = useTranslation();
  const action = (
    <Button variant="contained" component={Link} to={useBasePath() || '/'}>
      {t('missing.action')}
    </Button>
  );
  return (
    <EmptyState
      fillsPage
      icon={searchOff}
      title={t('missing.title')}
      text={t('missing.text')}
      action={action}
    />
  );
}
