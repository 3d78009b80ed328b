import { ActionMenu, Icon, type MenuAction, type TaskInfo, type TaskList } from '@dashloom/core';
import bin from 'dashloom:icon/delete';
import more from 'dashloom:icon/more_vert';
import play from 'dashloom:icon/play_arrow';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { useTaskActions } from './useTaskActions';

interface TaskActionsProps {
  task: TaskInfo;
  name: string;
  list: TaskList;
  actions: ReturnType<typeof useTaskActions>;
}

export function TaskActions({
  task: { id, status, isUnknown },
  name,
  list,
  actions,
}: TaskActionsProps): ReactNode {
  const { t } = useTranslation();
  if (['running', 'done', 'shown'].includes(status)) return <span />;
  const retry: MenuAction = {
    key: 'retry',
    title: t(`tasks.retry.${list === 'runs' ? 'failed' : list}`),
    mark: <Icon icon={play} fontSize="small" color="action" />,
    run: () => actions.retry([id]),
  };
  const discard: MenuAction = {
    key: 'discard',
    title: t('tasks.discard'),
    mark: <Icon icon={bin} fontSize="small" color="action" />,
    run: () => actions.discard([id]),
  };
  // A job's next tick would only be scheduled again.
  const offered = isUnknown ? [discard] : status === 'scheduled' ? [retry] : [retry, discard];
  return <ActionMenu size="small" icon={more} label={t('actions.of', { name })} actions={offered} />;
}
