import { Icon, useFormats, useToday, visuallyHidden } from '@dashloom/core';
import repeat from 'dashloom:icon/repeat';
import type { CSSProperties, ReactElement } from 'react';
import type { Components, DateHeaderProps, EventProps, HeaderProps } from 'react-big-calendar';
import { useTranslation } from 'react-i18next';
import { dateOf } from '../time/wallClock';
import { useTimeTexts } from '../useTimeTexts';
import type { GridEvent } from './GridEvent';

function EventContent({
  event: { id, period, occurrence },
  title,
  slotStart,
}: EventProps<GridEvent>): ReactElement {
  const { t } = useTranslation();
  const texts = useTimeTexts();
  // Among the hours the library makes each event a button. In a row of days it does not.
  const isInRow = slotStart !== undefined;
  const facts = [
    texts.period(period),
    occurrence?.calendar === 'team' && t('calendars.team'),
    occurrence?.recurrenceId && t('repeat.repeats'),
    occurrence && occurrence.status !== 'confirmed' && t(`status.${occurrence.status}`),
  ];
  return (
    <span className="event" data-event={id} {...(isInRow && { role: 'button', tabIndex: 0 })}>
      <bdi className="event-title">{title}</bdi>
      {isInRow && !period.allDay && (
        <span className="event-time" aria-hidden>
          {texts.time(period.start)}
        </span>
      )}
      {occurrence?.recurrenceId && <Icon icon={repeat} />}
      <span style={visuallyHidden as CSSProperties}>, {facts.filter(Boolean).join(', ')}</span>
    </span>
  );
}

function DayNumber({ date }: { date: string }): ReactElement {
  const formats = useFormats();
  return (
    <time className="day-number" dateTime={date} aria-current={useToday() === date ? 'date' : undefined}>
      {formats.date(date, { day: 'numeric' })}
    </time>
  );
}

function MonthDay({ date, onDrillDown }: DateHeaderProps): ReactElement {
  const formats = useFormats();
  const day = dateOf(+date);
  // Forty more stops would stand between the keyboard and the events. It reaches a day through the toolbar.
  return (
    <button
      type="button"
      className="rbc-button-link"
      tabIndex={-1}
      aria-label={formats.date(day, { dateStyle: 'full' })}
      onClick={onDrillDown}
    >
      <DayNumber date={day} />
    </button>
  );
}

function ColumnHeader({ date }: HeaderProps): ReactElement {
  const formats = useFormats();
  const day = dateOf(+date);
  return (
    <span className="column-header">
      {formats.date(day, { weekday: 'short' })} <DayNumber date={day} />
    </span>
  );
}

export const gridParts: Components<GridEvent> = {
  event: EventContent,
  month: { dateHeader: MonthDay },
  week: { header: ColumnHeader },
};
