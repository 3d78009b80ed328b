import { ColorDot } from '@dashloom/core';
import { Box, MenuItem, Select, useTheme } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { colorOf } from './eventColors';
import { useCalendarAddress } from './useCalendarAddress';

export function CalendarFilter(): ReactElement {
  const { t } = useTranslation();
  const theme = useTheme();
  const { calendar, change } = useCalendarAddress();
  return (
    <Select<string>
      size="small"
      displayEmpty
      value={calendar ?? ''}
      onChange={({ target }) => change({ calendar: target.value })}
      slotProps={{ input: { 'aria-label': t('calendars.shown') } }}
      sx={{ bgcolor: 'background.paper' }}
    >
      <MenuItem value="">{t('calendars.both')}</MenuItem>
      {(['private', 'team'] as const).map((name) => (
        <MenuItem key={name} value={name}>
          <Box component="span" sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
            <ColorDot color={colorOf({ color: null, calendar: name }, theme)} />
            {t(`calendars.${name}`)}
          </Box>
        </MenuItem>
      ))}
    </Select>
  );
}
