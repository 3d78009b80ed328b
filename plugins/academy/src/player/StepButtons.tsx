import { Icon } from '@dashloom/core';
import { Box, Button, Typography } from '@mui/material';
import check from 'dashloom:icon/check';
import previous from 'dashloom:icon/chevron_left';
import next from 'dashloom:icon/chevron_right';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Place } from './useProgress';

export function StepButtons({
  place: { step, goTo, finish },
  total,
}: {
  place: Place;
  total: number;
}): ReactElement {
  const { t } = useTranslation();
  const isLast = step === total;
  return (
    <Box
      sx={{
        p: 2,
        display: 'flex',
        alignItems: 'center',
        justifyContent: 'space-between',
        gap: 2,
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      <Button
        color="inherit"
        disabled={step === 1}
        startIcon={<Icon icon={previous} mirrored />}
        onClick={() => goTo(step - 1)}
      >
        {t('player.previous')}
      </Button>
      <Typography variant="body2" color="textSecondary" sx={{ display: { xs: 'none', md: 'block' } }}>
        {t('player.keys')}
      </Typography>
      <Button
        variant="contained"
        endIcon={<Icon icon={isLast ? check : next} mirrored={!isLast || undefined} />}
        onClick={() => (isLast ? void finish() : goTo(step + 1))}
      >
        {t(isLast ? 'player.finish' : 'player.next')}
      </Button>
    </Box>
  );
}
