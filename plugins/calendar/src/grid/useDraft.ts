import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Occurrence, Scope } from '../api/generated';
import { lengthOf, periodOf, startingAt, timingOf, type Period, type Timing } from '../time/timing';
import { useCalendarAddress } from '../useCalendarAddress';
import { useEventActions } from '../useEventActions';

/** An event that shows in a place where it is not yet stored. Without an occurrence, it is a new one. */
export interface Draft {
  period: Period;
  occurrence?: Occurrence;
  stage: 'placing' | 'asking' | 'saving';
}

export interface DraftControls {
  draft: Draft | undefined;
  setDraft: (draft?: Draft) => void;
  /** Opens the form for a new event, or moves an occurrence, after asking if it repeats. */
  commit: (period: Period, occurrence?: Occurrence) => void;
  answer: (scope?: Scope) => void;
}

function newTiming(occurrence: Occurrence, period: Period): Timing {
  const timing = timingOf(period);
  const shown = periodOf(occurrence);
  const isOnlyMoved = shown.allDay === period.allDay && shown.end - shown.start === period.end - period.start;
  // Across a clock change, the length that the grid shows is not the event's own.
  return isOnlyMoved && lengthOf(occurrence) !== shown.end - shown.start
    ? startingAt(occurrence, timing.start)
    : timing;
}

export function useDraft(): DraftControls {
  const navigate = useNavigate();
  const { addressOf } = useCalendarAddress();
  const { move } = useEventActions();
  const [draft, setDraft] = useState<Draft>();

  async function save(period: Period, occurrence: Occurrence, scope: Scope): Promise<void> {
    const saving: Draft = { period, occurrence, stage: 'saving' };
    setDraft(saving);
    await move(occurrence, newTiming(occurrence, period), scope);
    setDraft((current) => (current === saving ? undefined : current));
  }

  function commit(period: Period, occurrence?: Occurrence): void {
    setDraft(undefined);
    if (!occurrence) {
      const { start, end } = timingOf(period);
      return void navigate(addressOf('new', { start, end }));
    }
    const shown = periodOf(occurrence);
    if (shown.allDay === period.allDay && shown.start === period.start && shown.end === period.end) return;
    if (occurrence.recurrenceId) setDraft({ period, occurrence, stage: 'asking' });
    else void save(period, occurrence, 'one');
  }

  const answer = (scope?: Scope): void =>
    scope && draft?.occurrence ? void save(draft.period, draft.occurrence, scope) : setDraft(undefined);

  return { draft, setDraft, commit, answer };
}
