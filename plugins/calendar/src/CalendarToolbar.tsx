import { ActionButton } from '@dashloom/core';
import { Box, Button, ToggleButton, ToggleButtonGroup, Typography } from '@mui/material';
import chevronLeft from 'dashloom:icon/chevron_left';
import chevronRight from 'dashloom:icon/chevron_right';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { GoToDate } from './GoToDate';
import { stepped, views, type View } from './time/ranges';
import { DAY, dateOf } from './time/wallClock';
import { useCalendarAddress } from './useCalendarAddress';
import { useTimeTexts } from './useTimeTexts';

export function CalendarToolbar(): ReactElement {
  const { t } = useTranslation();
  const { days } = useTimeTexts();
  const { view, day, range, change } = useCalendarAddress();
  const step = (by: number): void => change({ date: dateOf(stepped(view, day, by)) });
  const title =
    view === 'month'
      ? days(day, day, { month: 'long', year: 'numeric' })
      : days(
          range.from,
          range.to - DAY,
          view === 'day' ? { dateStyle: 'full' } : { year: 'numeric', month: 'short', day: 'numeric' },
        );
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: 1,
        p: 1.5,
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <Box sx={{ flex: '100 1 300px', display: 'flex', alignItems: 'center', minWidth: 0 }}>
        <Button
          size="small"
          variant="outlined"
          color="inherit"
          sx={{ mr: 0.5, flex: 'none', borderColor: 'divider' }}
          onClick={() => change({ date: undefined })}
        >
          {t('today')}
        </Button>
        <ActionButton
          size="small"
          label={t('previous')}
          icon={chevronLeft}
          mirrored
          onClick={() => step(-1)}
        />
        <ActionButton size="small" label={t('next')} icon={chevronRight} mirrored onClick={() => step(1)} />
        <Typography
          variant="h3"
          component="h2"
          aria-live="polite"
          sx={{ mx: 0.5, fontSize: { xs: '0.875rem', sm: '1rem' } }}
        >
          {title}
        </Typography>
        <GoToDate date={dateOf(day)} onChoose={(date) => change({ date })} />
      </Box>
      <ToggleButtonGroup
        exclusive
        size="small"
        aria-label={t('views.label')}
        value={view}
        onChange={(_event, chosen: View | null) => chosen && change({ view: chosen })}
        sx={{ flex: '1 1 auto' }}
      >
        {views.map((name) => (
          <ToggleButton
            key={name}
            value={name}
            sx={{ flex: 'auto', px: { xs: 0.5, sm: 1.5 }, whiteSpace: 'nowrap' }}
          >
            {t(`views.${name}`)}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
    </Box>
  );
}
