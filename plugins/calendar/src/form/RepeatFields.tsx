import { ChoiceField, DateField, NumberField, useFormats } from '@dashloom/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { isInLastWeek, weekOfMonth } from '../time/ruleParts';
import { dateOf, deviceZone } from '../time/wallClock';
import type { EventValues } from './eventValues';
import { FieldRow } from './FieldRow';
import { frequencies } from './repeatValues';
import { WeekdaysField } from './WeekdaysField';
import { ZoneField } from './ZoneField';

interface RepeatFieldsProps {
  values: EventValues;
  /** The day that a weekly or monthly rule is reckoned from, as a wall time. */
  day: number;
  rule?: string | null;
  /** The stored rule is one that these controls cannot show. */
  isCustom: boolean;
}

function MonthlyField({ day, value }: { day: number; value: EventValues['monthlyOn'] }): ReactElement {
  const { t } = useTranslation();
  const weekday = useFormats().date(dateOf(day), { weekday: 'long' });
  const onWeekday = (week: number): string =>
    t(`repeat.onWeekday.${week === -1 ? 'last' : week}`, { weekday });
  const week = weekOfMonth(day);
  const options = [
    { value: 'date', title: t('repeat.onDate', { day: new Date(day).getUTCDate() }) },
    { value: 'weekday', title: onWeekday(week) },
  ];
  if (week !== -1 && isInLastWeek(day)) options.push({ value: 'lastWeekday', title: onWeekday(-1) });
  // The start may have moved since the choice was made.
  else if (value === 'lastWeekday') options[1] = { value, title: onWeekday(week) };
  return <ChoiceField name="monthlyOn" label={t('repeat.on')} required options={options} />;
}

export function RepeatFields({ values, day, rule, isCustom }: RepeatFieldsProps): ReactElement {
  const { t } = useTranslation();
  const { frequency, interval, ends, allDay, monthlyOn } = values;
  const hasControls = frequency !== 'none' && frequency !== 'custom';
  const offered = ['none', ...frequencies, ...(isCustom ? ['custom'] : [])];
  return (
    <>
      <FieldRow>
        <ChoiceField
          name="frequency"
          label={t('repeat.label')}
          hint={frequency === 'custom' ? rule?.replaceAll(';', '; ') : undefined}
          required
          options={offered.map((value) => ({ value, title: t(`repeat.frequency.${value}`) }))}
        />
        {hasControls && (
          <NumberField
            name="interval"
            label={t('repeat.every')}
            unit={t(`repeat.unit.${frequency}`, { count: Number(interval) || 1 })}
          />
        )}
      </FieldRow>
      {frequency === 'WEEKLY' && <WeekdaysField name="weekdays" label={t('repeat.on')} day={day} />}
      {frequency === 'MONTHLY' && <MonthlyField day={day} value={monthlyOn} />}
      {hasControls && (
        <FieldRow>
          <ChoiceField
            name="ends"
            label={t('repeat.ends.label')}
            required
            options={['never', 'until', 'count'].map((value) => ({
              value,
              title: t(`repeat.ends.${value}`),
            }))}
          />
          {ends === 'until' && <DateField name="until" label={t('repeat.until')} />}
          {ends === 'count' && <NumberField name="count" label={t('repeat.count')} />}
        </FieldRow>
      )}
      {!allDay && (frequency !== 'none' || values.timeZone !== deviceZone) && (
        <ZoneField name="timeZone" label={t('fields.timeZone')} hint={t('fields.timeZoneHint')} />
      )}
    </>
  );
}
