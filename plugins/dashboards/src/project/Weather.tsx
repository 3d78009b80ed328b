import { Icon, useFormats, type IconSource } from '@dashloom/core';
import { Box, Stack, Typography } from '@mui/material';
import cloudy from 'dashloom:icon/cloud';
import foggy from 'dashloom:icon/foggy';
import partlyCloudy from 'dashloom:icon/partly_cloudy_day';
import rainy from 'dashloom:icon/rainy';
import sunny from 'dashloom:icon/sunny';
import stormy from 'dashloom:icon/thunderstorm';
import snowy from 'dashloom:icon/weather_snowy';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { DayWeather, Figures, WeatherIcon } from '../api/generated';
import { Headline } from '../parts/Headline';
import { RangeSwitch } from '../parts/RangeSwitch';
import { useRange } from '../parts/useRange';
import { Notice } from './Notice';

const icons: Record<WeatherIcon, IconSource> = { sunny, partlyCloudy, cloudy, rainy, stormy, snowy, foggy };
const units = { C: 'celsius', F: 'fahrenheit', KMH: 'kilometer-per-hour', MPH: 'mile-per-hour' };
const row = { display: 'flex', alignItems: 'center', gap: 1, py: 1, borderTop: 1, borderColor: 'divider' };

export function Weather({ location, today, forecast }: Required<Figures>['weather']): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const scale = useRange('temp', ['C', 'F'], 'C');
  const speed = useRange('wind', ['KMH', 'MPH'], 'KMH');
  if (!today) return <Notice title={t('project.nothing')} />;

  const measure = (value: number, unit: keyof typeof units): string =>
    formats.number(value, {
      style: 'unit',
      unit: units[unit],
      maximumFractionDigits: 0,
      signDisplay: 'negative',
    });
  const temperature = ({ temp }: DayWeather): string => measure(temp[scale.value], scale.value);
  return (
    <>
      <Headline
        figure={temperature(today)}
        caption={`\u2068${location}\u2069 · ${t(`weather.${today.icon}`)}`}
      >
        <Icon icon={icons[today.icon]} color="primary" sx={{ fontSize: 48 }} />
      </Headline>
      <Box component="ul" sx={{ m: 0, p: 0, 'li > :last-child': { ml: 'auto', fontWeight: 500 } }}>
        <Box component="li" sx={row}>
          <Typography color="textSecondary">{t('weather.wind')}</Typography>
          <span>{`${measure(today.windSpeed[speed.value], speed.value)} ${t(`wind.${today.windDirection}`)}`}</span>
        </Box>
        <Box component="li" sx={row}>
          <Typography color="textSecondary">{t('weather.rain')}</Typography>
          <span>{formats.percent(today.rainProbability)}</span>
        </Box>
        {forecast.map((day) => (
          <Box key={day.date} component="li" sx={row}>
            <Typography color="textSecondary" sx={{ width: 84 }}>
              {formats.date(day.date, { weekday: 'long' })}
            </Typography>
            <Icon icon={icons[day.icon]} fontSize="small" color="action" />
            <Typography variant="body2">{t(`weather.${day.icon}`)}</Typography>
            <span>{temperature(day)}</span>
          </Box>
        ))}
      </Box>
      <Stack direction="row" sx={{ flexWrap: 'wrap', justifyContent: 'space-between', gap: 1, mt: -1 }}>
        <RangeSwitch
          label={t('weather.temperature')}
          range={scale}
          nameOf={(unit) => `\u2066°${unit}\u2069`}
        />
        <RangeSwitch label={t('weather.wind')} range={speed} nameOf={(unit) => t(`weather.${unit}`)} />
      </Stack>
    </>
  );
}
