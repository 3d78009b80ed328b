import { useFormats, useToday } from '@dashloom/core';
import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { Occurrence } from './api/generated';
import { OccurrenceLink } from './OccurrenceLink';
import { daysIn, type Range } from './time/ranges';
import { periodOf, touches } from './time/timing';
import { dateOf } from './time/wallClock';

interface AgendaProps {
  occurrences: Occurrence[];
  range: Range;
  addressOf: (occurrence: Occurrence) => string;
}

/** Each day that has events, with those events. */
export function Agenda({ occurrences, range, addressOf }: AgendaProps): ReactElement {
  const formats = useFormats();
  const today = useToday();
  const placed = occurrences.map((occurrence) => ({ occurrence, period: periodOf(occurrence) }));
  const days = daysIn(range)
    .map((day) => ({ day, date: dateOf(day), listed: placed.filter(({ period }) => touches(period, day)) }))
    .filter(({ listed }) => listed.length > 0);
  return (
    <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none' }}>
      {days.map(({ day, date, listed }) => (
        <Box
          component="li"
          key={date}
          sx={{ display: 'flex', gap: 2, py: 1, '& + &': { borderTop: 1, borderColor: 'divider' } }}
        >
          <Box component="time" dateTime={date} sx={{ flex: '0 0 76px', pt: 0.5 }}>
            <Typography
              component="div"
              color={date === today ? 'primary' : undefined}
              sx={{ fontWeight: 600 }}
            >
              {formats.date(date, { month: 'short', day: 'numeric' })}
            </Typography>
            <Typography component="div" variant="caption" color="textSecondary">
              {formats.date(date, { weekday: 'long' })}
            </Typography>
          </Box>
          <Box sx={{ flex: 1, minWidth: 0 }}>
            {listed.map(({ occurrence }) => (
              <OccurrenceLink
                key={addressOf(occurrence)}
                occurrence={occurrence}
                day={day}
                to={addressOf(occurrence)}
              />
            ))}
          </Box>
        </Box>
      ))}
    </Box>
  );
}
