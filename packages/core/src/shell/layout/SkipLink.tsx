import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export const MAIN_ID = 'main';

export function SkipLink(): ReactElement {
  const { t } = useTranslation();
  return (
    <Button
      variant="contained"
      href={`#${MAIN_ID}`}
      sx={{ position: 'fixed', top: -80, left: 12, zIndex: 'tooltip', '&:focus': { top: 12 } }}
      onClick={(event) => {
        // Following the link would add a history entry.
        event.preventDefault();
        document.getElementById(MAIN_ID)?.focus();
      }}
    >
      {t('shell.skipToContent')}
    </Button>
  );
}
