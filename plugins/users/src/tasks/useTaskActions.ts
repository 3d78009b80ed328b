import { useConfirm, useNotify, type TaskList } from '@dashloom/core';
import { useTranslation } from 'react-i18next';
import { useCalls } from '../hooks';

/** Without ids, each does it to the whole list. */
export function useTaskActions(
  list: TaskList,
): Record<'retry' | 'discard', (ids?: string[]) => Promise<boolean>> {
  const { t } = useTranslation();
  const { act } = useCalls();
  const confirm = useConfirm();
  const notify = useNotify();
  const say =
    (key: string) =>
    ({ count }: { count: number }): void =>
      notify({ message: t(key, { count }) });
  const question = {
    title: t('tasks.discardTitle'),
    text: t('tasks.discardText'),
    confirmLabel: t('tasks.discard'),
    destructive: true,
  };
  return {
    retry: (ids) => act('retryTasks', { body: { list, ids } }, { onReply: say('tasks.retried') }),
    discard: async (ids) =>
      (await confirm(question)) &&
      act('discardTasks', { body: { list, ids } }, { onReply: say('tasks.discarded') }),
  };
}
