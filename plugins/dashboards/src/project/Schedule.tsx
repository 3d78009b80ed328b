import { useFormats } from '@dashloom/core';
import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Figures } from '../api/generated';
import { Headline } from '../parts/Headline';
import { RangeSwitch } from '../parts/RangeSwitch';
import { useRange } from '../parts/useRange';
import { Notice } from './Notice';

export function Schedule({ days }: { days: Required<Figures>['schedule'] }): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const range = useRange('schedule', ['T', 'TM'], 'T');
  const appointments = days[range.value];
  return (
    <>
      <Headline figure={formats.number(appointments.length)} caption={t('schedule.caption')}>
        <RangeSwitch
          label={t('chart.day')}
          range={range}
          nameOf={(day) => t(day === 'T' ? 'ranges.today' : 'ranges.tomorrow')}
        />
      </Headline>
      {appointments.length === 0 ? (
        <Notice title={t('project.nothing')} />
      ) : (
        <Box component="ol" sx={{ m: 0, p: 0, overflowWrap: 'anywhere' }}>
          {appointments.map(({ date, time, title, location }, index) => (
            <Box
              key={index}
              component="li"
              sx={{
                display: 'flex',
                alignItems: 'baseline',
                gap: 2,
                py: 1.25,
                borderTop: 1,
                borderColor: 'divider',
              }}
            >
              <Typography color="textSecondary" sx={{ flex: '0 0 72px', fontVariantNumeric: 'tabular-nums' }}>
                {formats.date(`${date}T${time}Z`, { timeStyle: 'short', timeZone: 'UTC' })}
              </Typography>
              <Typography sx={{ flex: 1, fontWeight: 500 }}>
                <bdi>{title}</bdi>
              </Typography>
              <Typography variant="body2" color="textSecondary" sx={{ maxWidth: '35%' }}>
                <bdi>{location}</bdi>
              </Typography>
            </Box>
          ))}
        </Box>
      )}
    </>
  );
}
