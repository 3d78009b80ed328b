import { Avatar, useFormats } from '@dashloom/core';
import { Box, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Activity } from './api/generated';

interface ActivityEntryProps {
  activity: Activity;
  /** Shown after the time. */
  children?: ReactNode;
}

export function ActivityEntry({ activity, children }: ActivityEntryProps): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const { type, memberName, message, time } = activity;
  const isComment = type === 'comment';
  const kind = type === 'due' && !message ? 'dueRemoved' : type;
  return (
    <Box component="li" sx={{ display: 'flex', gap: 1.5, overflowWrap: 'anywhere' }}>
      <Avatar name={memberName} size={32} />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography>
          <Box component="bdi" sx={{ fontWeight: 600 }}>
            {memberName}
          </Box>{' '}
          {!isComment && t(`activity.${kind}`, { name: type === 'due' ? formats.date(message) : message })}
        </Typography>
        {isComment && (
          <Typography dir="auto" sx={{ whiteSpace: 'pre-wrap', textAlign: 'left' }}>
            {message}
          </Typography>
        )}
        <Typography variant="caption" color="textSecondary" component="div">
          <time dateTime={time}>{formats.dateTime(time)}</time>
          {children && <> · {children}</>}
        </Typography>
      </Box>
    </Box>
  );
}
