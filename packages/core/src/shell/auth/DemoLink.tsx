import { Box, Link, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink, useHref } from 'react-router-dom';

/** What a mail would have held, where the backend runs in the browser and cannot send one. */
export function DemoLink({ path }: { path: string }): ReactElement {
  const { t } = useTranslation();
  const address = location.origin + useHref(`/${path}`);
  return (
    <Box
      role="status"
      sx={{ display: 'grid', gap: 1, p: 2, borderRadius: 1.5, bgcolor: 'background.default' }}
    >
      <Typography color="textSecondary">{t('auth.demoLink')}</Typography>
      <Link component={RouterLink} to={`/${path}`} dir="ltr" sx={{ overflowWrap: 'anywhere' }}>
        {address}
      </Link>
    </Box>
  );
}
