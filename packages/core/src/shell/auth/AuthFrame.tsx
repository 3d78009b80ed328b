import { alpha, Box, Link, Paper, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink } from 'react-router-dom';
import { Brand } from '../Brand';
import { LanguageMenu } from '../LanguageMenu';

interface AuthFrameProps {
  title: string;
  subtitle?: ReactNode;
  /** Where the link beneath the card leads. */
  backTo?: 'home' | 'login';
  children?: ReactNode;
}

/** The card that the account screens share. */
export function AuthFrame({ title, subtitle, backTo, children }: AuthFrameProps): ReactElement {
  const { t } = useTranslation();
  return (
    <Box
      sx={({ palette }) => ({
        flex: 1,
        display: 'grid',
        gridTemplateColumns: 'minmax(0, 420px)',
        // Hung from the top, so that a shorter tab or an error moves nothing above it.
        placeContent: 'start center',
        gap: 2,
        p: 'max(16px, 50vh - 340px) 16px 16px',
        backgroundImage: `radial-gradient(70% 55% at 50% 0, ${alpha(palette.primary.main, 0.16)}, transparent)`,
      })}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', pl: 0.5 }}>
        <Brand />
        <LanguageMenu />
      </Box>
      <Paper
        sx={{ p: { xs: 3, sm: 4 }, display: 'grid', gridTemplateColumns: '100%', gap: 3, borderRadius: 2 }}
      >
        <div>
          <Typography variant="h1">{title}</Typography>
          {subtitle && (
            <Typography color="textSecondary" sx={{ mt: 0.5, overflowWrap: 'anywhere' }}>
              {subtitle}
            </Typography>
          )}
        </div>
        {children}
      </Paper>
      {backTo && (
        <Link
          component={RouterLink}
          to={backTo === 'home' ? '/' : '/login'}
          color="textSecondary"
          underline="hover"
          sx={{ justifySelf: 'center' }}
        >
          {t(backTo === 'home' ? 'auth.backToDashboard' : 'auth.backToLogin')}
        </Link>
      )}
    </Box>
  );
}
