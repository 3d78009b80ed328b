import { LabelChip } from '@dashloom/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { statusColor } from './api/statuses';

export function StatusChip({ id }: { id: number }): ReactElement {
  const { t } = useTranslation();
  return <LabelChip label={{ id, title: t(`statuses.${id}`), color: statusColor(id) }} />;
}
