import { Box } from '@mui/material';
import copyIcon from 'dashloom:icon/content_copy';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNotify } from '../../client/useNotify';
import { ActionButton } from '../../ui/ActionButton';
import { copyText } from '../../ui/copyText';
import { codeFont } from './codeFont';

/** A text for a terminal, with the button that copies it. `label` names the button. */
export function CopyBox({ text, label }: { text: string; label: string }): ReactElement {
  const { t } = useTranslation();
  const notify = useNotify();

  async function copy(): Promise<void> {
    const isCopied = await copyText(text);
    notify({
      id: 'copy',
      variant: isCopied ? 'success' : 'error',
      message: t(isCopied ? 'tokens.copied' : 'tokens.notCopied'),
    });
  }

  return (
    <Box
      sx={{
        display: 'flex',
        alignItems: 'flex-start',
        p: 0.5,
        border: 1,
        borderColor: 'divider',
        borderRadius: 1,
        bgcolor: 'background.default',
      }}
    >
      <Box
        component="code"
        dir="ltr"
        sx={{ ...codeFont, flex: 1, minWidth: 0, px: 1, py: 0.75, whiteSpace: 'pre-wrap', userSelect: 'all' }}
      >
        {text}
      </Box>
      <ActionButton size="small" label={label} icon={copyIcon} onClick={() => void copy()} />
    </Box>
  );
}
