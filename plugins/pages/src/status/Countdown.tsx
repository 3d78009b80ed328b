import { useFormats } from '@dashloom/core';
import { Box, Typography } from '@mui/material';
import { useEffect, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export function Countdown({ until }: { until: number }): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);

  const left = Math.ceil((until - now) / 1000);
  if (left <= 0) return <Typography align="center">{t('soon.due')}</Typography>;
  const parts = {
    days: left / 86_400,
    hours: (left / 3600) % 24,
    minutes: (left / 60) % 60,
    seconds: left % 60,
  };
  return (
    <Box role="timer" sx={{ display: 'flex', gap: 1, textAlign: 'center' }}>
      {Object.entries(parts).map(([unit, amount]) => (
        <Box key={unit} sx={{ flex: 1, py: 1.5, borderRadius: 1.5, bgcolor: 'background.default' }}>
          <Typography variant="h1" component="p" sx={{ fontVariantNumeric: 'tabular-nums' }}>
            {formats.number(Math.floor(amount))}
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {t(`soon.${unit}`)}
          </Typography>
        </Box>
      ))}
    </Box>
  );
}
