export type DueState = 'complete' | 'overdue' | 'today' | 'later';

/** Both are YYYY-MM-DD, so no time zone can shift them. */
export function dueState(due: string, isComplete: boolean, today: string): DueState {
  if (isComplete) return 'complete';
  return due < today ? 'overdue' : due === today ? 'today' : 'later';
}
