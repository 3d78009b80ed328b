import { Icon, type IconSource } from '@dashloom/core';
import { Card, Link, Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink } from 'react-router-dom';

interface StatusCardProps {
  icon: IconSource;
  title: string;
  text: string;
  children?: ReactNode;
}

export function StatusCard({ icon, title, text, children }: StatusCardProps): ReactElement {
  const { t } = useTranslation();
  return (
    <Stack sx={{ m: 'auto', p: 2, gap: 2, width: '100%', maxWidth: 500 }}>
      <Card sx={{ p: { xs: 3, sm: 5 }, display: 'grid', gridTemplateColumns: '100%', gap: 3 }}>
        <Stack sx={{ alignItems: 'center', gap: 1, textAlign: 'center' }}>
          <Icon icon={icon} color="primary" sx={{ fontSize: 56, mb: 1 }} />
          <Typography variant="h1">{title}</Typography>
          <Typography color="textSecondary">{text}</Typography>
        </Stack>
        {children}
      </Card>
      <Link
        component={RouterLink}
        to="/"
        color="textSecondary"
        underline="hover"
        sx={{ alignSelf: 'center' }}
      >
        {t('goHome')}
      </Link>
    </Stack>
  );
}
