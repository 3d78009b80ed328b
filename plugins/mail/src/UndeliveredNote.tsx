import { useRouteAddress } from '@dashloom/core';
import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useQuery } from './hooks';
import { useCurrentView } from './useCurrentView';

/** A mail server can fail after the writer has moved on. An open draft tells of that itself. */
export function UndeliveredNote(): ReactNode {
  const { t } = useTranslation();
  const { kind, handle, mailId } = useCurrentView();
  const drafts = useRouteAddress()('folder', { folderHandle: 'drafts' });
  const count = useQuery('viewCounts').data?.undelivered;
  if (!count || !drafts || mailId || (kind === 'folder' && handle === 'drafts')) return null;
  const action = (
    <Button size="small" color="inherit" component={Link} to={drafts}>
      {t('delivery.openDrafts')}
    </Button>
  );
  return (
    <Alert severity="warning" square action={action} sx={{ flex: 'none', alignItems: 'center' }}>
      {t('delivery.undelivered', { count })}
    </Alert>
  );
}
