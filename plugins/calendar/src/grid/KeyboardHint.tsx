import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Period } from '../time/timing';
import { useTimeTexts } from '../useTimeTexts';

/** Shows while the grid before it has the keyboard, and says where the event being placed now is. */
export function KeyboardHint({ id, period }: { id: string; period?: Period }): ReactElement {
  const { t } = useTranslation();
  const texts = useTimeTexts();
  return (
    <Box
      sx={{
        position: 'absolute',
        insetInline: 8,
        bottom: 8,
        zIndex: 5,
        width: 'fit-content',
        mx: 'auto',
        px: 1.5,
        py: 0.75,
        borderRadius: 1,
        bgcolor: 'text.primary',
        color: 'background.paper',
        typography: 'caption',
        textAlign: 'center',
        pointerEvents: 'none',
        opacity: period ? 1 : 0,
        '[role=application]:is(:focus-visible, :has(:focus-visible)) + &': { opacity: 1 },
      }}
    >
      <Box aria-live="polite" sx={{ fontWeight: 600 }}>
        {period && texts.period(period)}
      </Box>
      <div id={id}>{t(period ? 'keys.placing' : 'keys.idle')}</div>
    </Box>
  );
}
