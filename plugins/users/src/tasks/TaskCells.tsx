import { LabelChip, useFormats, type TaskInfo } from '@dashloom/core';
import { Box, Typography, useTheme } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useTaskTitle } from './useTaskTitle';

interface CellProps {
  task: TaskInfo;
}

export function TaskName({ task }: CellProps): ReactElement {
  const { t } = useTranslation();
  const titleOf = useTaskTitle();
  const { plugin, kind, name } = task;
  const ofKind = t(`tasks.kinds.${kind}`);
  const app = plugin === 'core' ? '' : t('title', { ns: plugin, defaultValue: plugin });
  return (
    <Box sx={{ overflowWrap: 'anywhere' }}>
      <bdi>{titleOf(task)}</bdi>
      <Typography variant="caption" component="div" color="textSecondary">
        {[name && ofKind, app].filter(Boolean).join(' · ')}
      </Typography>
    </Box>
  );
}

export function TaskStatus({ task: { status } }: CellProps): ReactElement {
  const { t } = useTranslation();
  const { palette } = useTheme();
  const color = {
    waiting: palette.text.disabled,
    scheduled: palette.text.disabled,
    shown: palette.text.disabled,
    running: palette.info.main,
    retrying: palette.warning.light,
    held: palette.warning.light,
    failed: palette.error.main,
    done: palette.success.main,
  }[status];
  return <LabelChip label={{ id: status, title: t(`tasks.status.${status}`), color }} />;
}

export function TaskTime({ task: { at, status } }: CellProps): ReactElement {
  const formats = useFormats();
  return <time dateTime={at}>{status !== 'running' && formats.dateTime(at)}</time>;
}

export function TaskDetails({
  task: { error, attempts, schedule, shown, isUnknown, status },
}: CellProps): ReactElement {
  const { t } = useTranslation();
  const caption = { typography: 'caption', color: 'text.secondary' };
  return (
    <Box sx={{ overflowWrap: 'anywhere' }}>
      {isUnknown && status !== 'done' && <div>{t('tasks.unknown')}</div>}
      {error && <bdi>{error}</bdi>}
      {(attempts > 1 || (error && attempts > 0)) && (
        <Box sx={caption}>{t('tasks.attempts', { count: attempts })}</Box>
      )}
      {schedule && !error && (
        <Box component="code" dir="ltr" sx={{ ...caption, fontFamily: 'monospace', unicodeBidi: 'isolate' }}>
          {schedule}
        </Box>
      )}
      {shown && (
        <details>
          <Box component="summary" sx={{ cursor: 'pointer' }}>
            {t('tasks.shown')}
          </Box>
          <Box component="pre" dir="ltr" sx={{ m: 0, mt: 0.5, whiteSpace: 'pre-wrap', fontSize: 12 }}>
            {shown}
          </Box>
        </details>
      )}
    </Box>
  );
}
