import { readICalendar, type Importer } from '@dashloom/core/transfer';
import { isSame, type Override } from '../api/series/Series';
import { startingAt } from '../time/timing';
import { asStartOf, readEvent, type PortableEvent } from './readEvent';

/** A file spells a changed occurrence out whole, and a series keeps only what differs. */
function overrideFor(series: PortableEvent, changed: PortableEvent, recurrenceId: string): Override {
  const usual = startingAt(series, recurrenceId);
  const { allDay, start, end } = changed;
  const isMoved = allDay !== usual.allDay || !isSame(start, usual.start) || !isSame(end, usual.end);
  const fields = (['title', 'desc', 'location', 'color', 'status'] as const).filter(
    (field) => changed[field] !== series[field],
  );
  return {
    recurrenceId,
    ...Object.fromEntries(fields.map((field) => [field, changed[field]])),
    ...(isMoved && { allDay, start, end }),
  };
}

const readEvents: Importer<PortableEvent> = async (file, context) => {
  const { records, ...remarks } = await readICalendar(file, context, 'VEVENT', readEvent);
  const seriesByUid = new Map(
    records.flatMap(({ record: { event, uid, recurrenceId } }) =>
      uid && !recurrenceId && (event.rule || event.extraDates.length > 0) ? [[uid, event] as const] : [],
    ),
  );
  return {
    ...remarks,
    // An occurrence whose series is not in the file, as in an invitation to just one, is an event by itself.
    records: records.flatMap(({ at, record: { event, uid, recurrenceId } }) => {
      const series = seriesByUid.get(uid);
      if (!series || !recurrenceId) return { at, record: event };
      series.overrides.push(overrideFor(series, event, asStartOf(series, recurrenceId)));
      return [];
    }),
  };
};

export default readEvents;
