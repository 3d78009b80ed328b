import { Icon, useFormats } from '@dashloom/core';
import { Box, Button, Stack, Typography } from '@mui/material';
import arrowBack from 'dashloom:icon/arrow_back';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router-dom';

interface ErrorPageProps {
  status: number;
  title: string;
  text: string;
  children?: ReactNode;
}

/** The router numbers its own entries. `history.length` would also count those ahead, where Back does nothing. */
const cameFromTheApp = (): boolean => Boolean((history.state as { idx?: number } | null)?.idx);

export function ErrorPage({ status, title, text, children }: ErrorPageProps): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const navigate = useNavigate();
  return (
    // Hung from the top and not centred, so that nothing moves when search results appear.
    <Stack
      sx={{
        alignItems: 'center',
        gap: 3,
        width: '100%',
        maxWidth: 480,
        mx: 'auto',
        px: 2,
        pt: '12vh',
        pb: 6,
      }}
    >
      <Box sx={{ textAlign: 'center' }}>
        <Typography
          color="primary"
          sx={{
            fontSize: { xs: '5rem', sm: '7rem' },
            fontWeight: 700,
            lineHeight: 1,
            letterSpacing: '-0.04em',
          }}
        >
          {formats.number(status)}
        </Typography>
        <Typography variant="h1" sx={{ mt: 2, mb: 1 }}>
          {title}
        </Typography>
        <Typography color="textSecondary" sx={{ textWrap: 'balance' }}>
          {text}
        </Typography>
      </Box>
      {children}
      <Stack direction="row" sx={{ flexWrap: 'wrap', justifyContent: 'center', gap: 1 }}>
        {cameFromTheApp() && (
          <Button
            variant="outlined"
            color="inherit"
            startIcon={<Icon icon={arrowBack} mirrored />}
            onClick={() => void navigate(-1)}
          >
            {t('goBack')}
          </Button>
        )}
        <Button variant="contained" component={Link} to="/">
          {t('goHome')}
        </Button>
      </Stack>
    </Stack>
  );
}
