import type { TaskInfo } from '@dashloom/core';
import { useTranslation } from 'react-i18next';

/** Only core's own tasks have translated names, and a mail has none at all. */
export function useTaskTitle(): (task: TaskInfo) => string {
  const { t } = useTranslation();
  return ({ plugin, kind, name, title }) =>
    (plugin === 'core' && name ? t(`tasks.own.${name}`, { defaultValue: title }) : title) ||
    t(`tasks.kinds.${kind}`);
}
