import { useRecordForm, type RecordForm } from '@dashloom/core';
import { ApiError, invalid } from '@dashloom/core/api';
import { useMemo, useRef, useState } from 'react';
import { useWatch } from 'react-hook-form';
import type { EventDraft, Occurrence, Scope } from '../api/generated';
import { useCalls } from '../hooks';
import { useCalendarAddress } from '../useCalendarAddress';
import { seriesFields, toChanges, toValues, type EventValues } from './eventValues';

interface EventFormOptions {
  occurrence?: Occurrence;
  defaults?: Partial<EventValues>;
  onSaved: (values: EventValues) => void;
}

export interface EventFormState {
  form: RecordForm;
  values: EventValues;
  scope: Scope;
  setScope: (scope: Scope) => void;
  /** A field has changed that one occurrence cannot change by itself. */
  needsSeries: boolean;
}

const controlOf: Record<string, string> = { start: 'startDate', end: 'endDate', rule: 'frequency' };

/** A refusal in the form's terms. */
function inFormTerms(error: unknown): unknown {
  if (!(error instanceof ApiError)) return error;
  if (error.current)
    return new ApiError(409, error.code, error.message, { current: toValues(error.current as Occurrence) });
  if (!error.fields) return error;
  const faults = Object.entries(error.fields).map(([path, fault]) => {
    const field = path.replace(/^(newEvent|changes)\./, '');
    return [controlOf[field] ?? field, fault] as const;
  });
  return invalid(Object.fromEntries(faults));
}

export function useEventForm({ occurrence, defaults, onSaved }: EventFormOptions): EventFormState {
  const { call } = useCalls();
  const { firstDay } = useCalendarAddress().week;
  const [chosen, setScope] = useState<Scope>('one');
  const record = useMemo(() => occurrence && toValues(occurrence), [occurrence]);
  /** The occurrence as a conflict last reported it, which the save that follows is made over. */
  const reported = useRef<Occurrence>(undefined);

  const form: RecordForm = useRecordForm<EventValues>({
    record,
    defaults,
    onSaved,
    async create(draft) {
      try {
        const newEvent = toChanges(draft, undefined, firstDay) as EventDraft;
        const [added] = await call('addEvent', { body: { newEvent } });
        return { ...draft, id: added?.id ?? '', version: 1 };
      } catch (error) {
        throw inFormTerms(error);
      }
    },
    async update(patch) {
      const { id, version } = patch;
      const before = (reported.current?.version === version ? reported.current : occurrence) as Occurrence;
      try {
        const changes = toChanges(patch, before, firstDay);
        const { after } = await call('changeOccurrence', {
          body: { eventId: id, recurrenceId: before.recurrenceId, version, scope, changes },
        });
        return { ...toValues(before), ...patch, version: after?.version ?? version };
      } catch (error) {
        if (error instanceof ApiError && error.current) reported.current = error.current as Occurrence;
        throw inFormTerms(error);
      }
    },
  });

  const values = useWatch({ control: form.methods.control }) as unknown as EventValues;
  const initial = form.methods.formState.defaultValues;
  const needsSeries = seriesFields.some(
    (field) => String(values[field]) !== String(initial?.[field] as string),
  );
  const scope: Scope = needsSeries && chosen === 'one' ? 'following' : chosen;
  return { form, values, scope, setScope, needsSeries };
}
