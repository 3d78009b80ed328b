import { useFormats, visuallyHidden } from '@dashloom/core';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function UnreadBadge({ count }: { count: number }): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  if (count <= 0) return null;
  return (
    <Box
      sx={{
        position: 'relative',
        flex: 'none',
        minWidth: 20,
        px: 0.75,
        borderRadius: '10px',
        typography: 'caption',
        lineHeight: '20px',
        fontWeight: 650,
        textAlign: 'center',
        color: 'primary.contrastText',
        bgcolor: 'primary.main',
      }}
    >
      <span aria-hidden>{formats.number(count)}</span>
      <Box component="span" sx={visuallyHidden}>
        {t('unread', { count })}
      </Box>
    </Box>
  );
}
