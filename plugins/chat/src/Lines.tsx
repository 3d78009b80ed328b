import { useFormats } from '@dashloom/core';
import { Divider } from '@mui/material';
import { Fragment, memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Line } from './api/generated';
import { Bubble } from './Bubble';
import { dayOf, useTimes } from './useTimes';

/** One person's messages within so many milliseconds of each other share a time stamp. */
const GROUP_GAP = 5 * 60_000;

const separator = { mb: 1.5, typography: 'caption', fontWeight: 600, color: 'text.secondary' } as const;

function continues(line: Line, next: Line | undefined): boolean {
  return (
    next?.who === line.who &&
    dayOf(next.time) === dayOf(line.time) &&
    Date.parse(next.time) - Date.parse(line.time) < GROUP_GAP
  );
}

interface LinesProps {
  lines: Line[];
  contactId: string;
  contactName: string;
  /** The numbers of the first message that was unread, and of one that a search has found. */
  firstNew?: number;
  found?: number;
}

/** Memoised, since each key that is typed changes the drafts and so renders the conversation. */
export const Lines = memo(function Lines({
  lines,
  contactId,
  contactName,
  firstNew,
  found,
}: LinesProps): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const times = useTimes();
  return lines.map((line, index) => {
    const { number, who, message, time } = line;
    const previous = lines[index - 1];
    const isOwn = who !== contactId;
    return (
      <Fragment key={number}>
        {(!previous || dayOf(previous.time) !== dayOf(time)) && (
          <Divider role="presentation" sx={separator}>
            {times.day(time)}
          </Divider>
        )}
        {number === firstNew && (
          <Divider
            role="presentation"
            data-start={!found || undefined}
            sx={{
              ...separator,
              color: 'primary.main',
              '&::before, &::after': { borderColor: 'primary.main' },
            }}
          >
            {t('newMessages')}
          </Divider>
        )}
        <Bubble
          text={message}
          sender={isOwn ? t('lead.you') : `${contactName}:`}
          isOwn={isOwn}
          isFound={number === found}
          sentAt={formats.dateTime(time)}
          footer={!continues(line, lines[index + 1]) && <time dateTime={time}>{times.clock(time)}</time>}
        />
      </Fragment>
    );
  });
});
