import { Icon, useFormats } from '@dashloom/core';
import { alpha, styled } from '@mui/material';
import done from 'dashloom:icon/check_circle';
import schedule from 'dashloom:icon/schedule';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { dueState } from './dueState';

const Badge = styled('span')(({ theme: { palette, typography } }) => {
  const tinted = (color: string): object => ({
    color,
    backgroundColor: alpha(color, 0.08),
    paddingInline: 6,
  });
  return {
    ...typography.caption,
    display: 'inline-flex',
    alignItems: 'center',
    gap: 4,
    height: 22,
    borderRadius: 6,
    whiteSpace: 'nowrap',
    color: palette.text.secondary,
    '& svg': { fontSize: 16 },
    '&[data-state=overdue]': tinted(palette.error.main),
    '&[data-state=today]': tinted(palette.warning.main),
    '&[data-state=complete]': tinted(palette.success.main),
  };
});

interface DueBadgeProps {
  due: string;
  isComplete: boolean;
  today: string;
}

export function DueBadge({ due, isComplete, today }: DueBadgeProps): ReactElement {
  const { t } = useTranslation();
  const state = dueState(due, isComplete, today);
  const year = due.slice(0, 4) === today.slice(0, 4) ? undefined : 'numeric';
  const date = useFormats().date(due, { day: 'numeric', month: 'short', year });
  return (
    <Badge data-state={state}>
      <Icon icon={isComplete ? done : schedule} />
      <time dateTime={due}>{t(`due.${state}`, { date })}</time>
    </Badge>
  );
}
