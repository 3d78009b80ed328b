import { AccountScreen, useBrandTitle } from '@dashloom/core';
import { Box, Typography } from '@mui/material';
import type { ComponentProps, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export default function AccountPage({
  screen,
  split,
}: ComponentProps<typeof AccountScreen> & { split?: boolean }): ReactElement {
  const { t } = useTranslation();
  const brand = useBrandTitle();
  return (
    <Box sx={{ flex: 1, display: 'flex' }}>
      {split && (
        <Box
          sx={{
            flex: 1,
            display: { xs: 'none', md: 'grid' },
            alignContent: 'center',
            gap: 2,
            p: 10,
            color: 'primary.contrastText',
            bgcolor: 'primary.main',
          }}
        >
          <Typography sx={{ fontSize: '3rem', fontWeight: 700, lineHeight: 1.15 }}>
            {t('welcome.title', { brand })}
          </Typography>
          <Typography sx={{ fontSize: '1.125rem', maxWidth: 520 }}>{t('welcome.text')}</Typography>
        </Box>
      )}
      <AccountScreen screen={screen} />
    </Box>
  );
}
