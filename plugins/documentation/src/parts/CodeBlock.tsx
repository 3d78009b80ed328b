import { ActionButton } from '@dashloom/core';
import { Box } from '@mui/material';
import copyIcon from 'dashloom:icon/content_copy';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { codeFont } from './codeFont';
import { highlight } from './highlight';
import { useCopy } from './useCopy';

export function CodeBlock({ code, language = 'tsx' }: { code: string; language?: string }): ReactElement {
  const { t } = useTranslation();
  const copy = useCopy();
  return (
    <Box
      dir="ltr"
      sx={{
        display: 'flex',
        alignItems: 'flex-start',
        flex: 'none',
        border: 1,
        borderColor: 'divider',
        borderRadius: 1,
        bgcolor: 'background.default',
      }}
    >
      <Box
        component="pre"
        tabIndex={0}
        sx={{
          ...codeFont,
          flex: 1,
          m: 0,
          px: 2,
          py: 1.5,
          lineHeight: 1.6,
          overflowX: 'auto',
          '& [data-token=comment]': { color: 'text.secondary' },
          '& [data-token=text]': { color: 'success.main' },
          '& [data-token=keyword]': { color: 'primary.main' },
          '& [data-token=tag]': { color: 'info.main' },
        }}
      >
        {highlight(code.trimEnd(), language)}
      </Box>
      <ActionButton
        size="small"
        label={t('copy.code')}
        icon={copyIcon}
        sx={{ m: 0.75 }}
        onClick={() => void copy(code, t('copy.codeDone'))}
      />
    </Box>
  );
}
