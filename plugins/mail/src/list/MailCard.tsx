import { ActionButton, Icon, LabelChip, OneLine, useFormats, visuallyHidden } from '@dashloom/core';
import { Box, Link, Typography } from '@mui/material';
import clip from 'dashloom:icon/attach_file';
import importantIcon from 'dashloom:icon/flag-fill';
import star from 'dashloom:icon/star';
import starFilled from 'dashloom:icon/star-fill';
import { useEffect, useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink } from 'react-router-dom';
import { folderIds } from '../api/folders';
import type { Label, Mail } from '../api/generated';
import { useOwnAddress } from '../useOwnAddress';

interface MailCardProps {
  mail: Mail;
  to: string;
  isOpen: boolean;
  labels: Label[];
  /** Its folder's title, in a list that spans folders. */
  folder?: string;
  onStar: () => void;
}

const row = { display: 'flex', alignItems: 'center', gap: 0.75 } as const;

function briefFormat(time: string): Intl.DateTimeFormatOptions {
  const [then, now] = [new Date(time), new Date()];
  if (then.toDateString() === now.toDateString()) return { timeStyle: 'short' };
  return then.getFullYear() === now.getFullYear()
    ? { month: 'short', day: 'numeric' }
    : { dateStyle: 'medium' };
}

export function MailCard({ mail, to, isOpen, labels, folder, onStar }: MailCardProps): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const card = useRef<HTMLDivElement>(null);
  const { read, draft, delivery, time } = mail;
  const isOwn =
    mail.from.email === useOwnAddress() && (draft || !!delivery || mail.folder !== folderIds.inbox);
  const people = isOwn ? [...mail.to, ...mail.cc, ...mail.bcc] : [mail.from];
  const held = labels.filter(({ id }) => mail.labels.includes(id));
  useEffect(() => {
    if (isOpen) card.current?.scrollIntoView({ block: 'nearest' });
  }, [isOpen]);

  return (
    <Box ref={card} sx={{ pt: 1, pb: 0.25, cursor: 'pointer', scrollMargin: 16 }}>
      <Box sx={{ ...row, pr: 0.75 }}>
        {!read && (
          <Box sx={{ width: 8, height: 8, flex: 'none', borderRadius: '50%', bgcolor: 'primary.main' }} />
        )}
        {draft && (
          <Typography
            variant="body2"
            color={delivery?.state === 'sending' ? 'textSecondary' : 'error'}
            sx={{ fontWeight: 560 }}
          >
            {t(`state.${delivery?.state ?? 'draft'}`)}
          </Typography>
        )}
        <OneLine sx={{ flex: 1, fontWeight: read ? 500 : 700 }}>
          {people.map(({ name, email }) => name || email).join(', ') || t('noRecipient')}
        </OneLine>
        {mail.important && <Icon icon={importantIcon} color="error" sx={{ fontSize: 16 }} />}
        {mail.hasAttachments && <Icon icon={clip} color="action" sx={{ fontSize: 16 }} />}
        <Typography component="time" dateTime={time} variant="caption" color="textSecondary">
          {formats.date(time, briefFormat(time))}
        </Typography>
      </Box>
      <Box sx={row}>
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Link
            component={RouterLink}
            to={to}
            underline="none"
            color="textPrimary"
            aria-current={isOpen || undefined}
            sx={{ display: 'block' }}
          >
            <OneLine
              component="span"
              variant="body2"
              sx={{ fontWeight: read ? 400 : 650, lineHeight: '24px' }}
            >
              {mail.subject || t('noSubject')}
            </OneLine>
          </Link>
          <OneLine variant="body2" color="textSecondary">
            {mail.text.slice(0, 200)}
          </OneLine>
          <Box sx={visuallyHidden}>
            {[
              !read && t('select.unread'),
              mail.important && t('filter.important'),
              mail.hasAttachments && t('show.attachments'),
            ]
              .filter(Boolean)
              .join(', ')}
          </Box>
        </Box>
        <ActionButton
          size="small"
          label={t('filter.starred')}
          aria-pressed={mail.starred}
          icon={mail.starred ? starFilled : star}
          sx={{ color: mail.starred ? 'warning.light' : undefined }}
          onClick={onStar}
        />
      </Box>
      {(held.length > 0 || folder) && (
        <Box sx={{ ...row, flexWrap: 'wrap', mt: 0.75, overflow: 'hidden' }}>
          {folder && (
            <Typography variant="caption" color="textSecondary">
              {folder}
            </Typography>
          )}
          {held.map((label) => (
            <LabelChip key={label.id} label={label} />
          ))}
        </Box>
      )}
    </Box>
  );
}
