import { LabelChip, useFormats } from '@dashloom/core';
import { Box, Typography, useTheme } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useOptions } from '../hooks';

export function StockMark({ quantity }: { quantity: number | null }): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const { lowStock } = useOptions();
  const { error, warning } = useTheme().palette;
  if (quantity === null)
    return (
      <Typography variant="inherit" component="span" color="textSecondary">
        {t('stock.untracked')}
      </Typography>
    );
  const [level, color] = quantity > 0 ? ['low', warning.light] : ['out', error.main];
  return (
    <Box
      component="span"
      sx={{ display: 'inline-flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1 }}
    >
      <data value={quantity}>{formats.number(quantity)}</data>
      {quantity <= lowStock && <LabelChip label={{ id: level, title: t(`stock.${level}`), color }} />}
    </Box>
  );
}
