import { Box, ButtonBase } from '@mui/material';
import settingsIcon from 'dashloom:icon/settings-fill';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRuntime } from '../../client/Runtime';
import { Icon } from '../../ui/Icon';
import { useTip } from '../../ui/popups/useTip';

/** As wide as the page's margin, so that it floats there and covers nothing. */
const WIDTH = 24;

export function SettingsTab(): ReactElement {
  const { t } = useTranslation();
  const { panels } = useRuntime();
  const [tipProps, tip] = useTip(t('settings.title'));
  return (
    // With no horizontal offset, a fixed element stays where the flow puts it: here, at the page's edge in any layout.
    <Box component="aside" aria-label={t('settings.title')} sx={{ width: 0, displayPrint: 'none' }}>
      <ButtonBase
        {...tipProps}
        aria-label={t('settings.title')}
        aria-haspopup="dialog"
        onClick={() => panels.send({ type: 'OPEN_SETTINGS' })}
        sx={{
          position: 'fixed',
          top: 160,
          zIndex: 1050,
          width: WIDTH,
          height: 44,
          ml: `-${WIDTH}px`,
          // The clear edge keeps it apart from a button or a card that ends at the margin.
          borderLeft: '4px solid transparent',
          backgroundClip: 'padding-box',
          borderRadius: '12px 0 0 12px / 8px 0 0 8px',
          bgcolor: 'secondary.main',
          color: 'secondary.contrastText',
        }}
      >
        <Box
          component="span"
          sx={{
            display: 'flex',
            '@keyframes turn': { to: { rotate: '1turn' } },
            animation: 'turn 3s linear infinite',
          }}
        >
          <Icon icon={settingsIcon} sx={{ fontSize: 14 }} />
        </Box>
        {tip}
      </ButtonBase>
    </Box>
  );
}
