import { useCallback } from 'react';
import type { RecordUseBody } from './api/generated';
import { useCalls } from './hooks';

/** Counts a use towards Frequent. The user did not ask for that, so a failure is not worth a message. */
export function useRecordUse(): (contactId: string, kind: RecordUseBody['kind']) => void {
  const { call } = useCalls();
  return useCallback(
    (contactId, kind) => void call('recordUse', { body: { contactId, kind } }).catch(() => undefined),
    [call],
  );
}
