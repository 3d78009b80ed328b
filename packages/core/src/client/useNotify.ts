import { useCallback } from 'react';
import type { MessageOptions } from '../machines/noticesMachine';
import { useRuntime, useScope } from './Runtime';

/** Shows a snackbar, unless the user it was meant for has left. */
export function useNotify(): (options: MessageOptions) => void {
  const { notify } = useRuntime();
  const scope = useScope();
  return useCallback((options) => (scope.ended ? undefined : notify(options)), [notify, scope]);
}
