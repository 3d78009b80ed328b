import { Box, Button, Typography } from '@mui/material';
import { useMemo, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { cleanHtml } from './cleanHtml';

const whitePage = {
  bgcolor: '#ffffff',
  color: '#171a2b',
  colorScheme: 'light',
  p: 2,
  borderRadius: 1,
  '& a': { color: '#0b62a8' },
};

/** Stored HTML, sanitised. Remote images wait until the reader asks for them. */
export function SafeHtml({ html }: { html: string }): ReactElement {
  const { t } = useTranslation('core');
  const [allowedFor, allow] = useState<string>();
  const { markup, heldBack, hasColors } = useMemo(
    () => cleanHtml(html, allowedFor === html),
    [html, allowedFor],
  );
  return (
    <div>
      {heldBack > 0 && (
        <Box
          sx={{
            display: 'flex',
            alignItems: 'center',
            justifyContent: 'space-between',
            gap: 2,
            mb: 2,
            py: 0.5,
            pl: 2,
            pr: 0.5,
            borderRadius: 1,
            bgcolor: 'action.hover',
          }}
        >
          <Typography variant="body2">{t('html.heldBack')}</Typography>
          <Button size="small" onClick={() => allow(html)}>
            {t('html.showImages')}
          </Button>
        </Box>
      )}
      <Box
        dir="auto"
        // Containment keeps positioned content from covering the app.
        sx={[
          {
            contain: 'paint',
            overflowX: 'auto',
            overflowWrap: 'break-word',
            '& img': { maxWidth: '100%' },
            '& a': { color: 'primary.main' },
          },
          hasColors && whitePage,
        ]}
        dangerouslySetInnerHTML={{ __html: markup }}
      />
    </div>
  );
}
