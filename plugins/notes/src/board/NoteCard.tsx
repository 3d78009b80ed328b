import { useFormats } from '@dashloom/core';
import { Box, Card, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Note } from '../api/generated';
import { NoteButtons } from '../NoteButtons';
import { NoteChips } from '../NoteChips';
import { NoteImage } from '../NoteImage';
import { useCurrentView } from '../useCurrentView';
import { CardChecklist } from './CardChecklist';

const clamped = {
  whiteSpace: 'pre-wrap',
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 10,
  overflow: 'hidden',
} as const;

export function NoteCard({ note }: { note: Note }): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const { addressOf } = useCurrentView();
  const { id, title, description, image, time, heading } = note;
  const name = heading || t('blank');
  return (
    <Card
      component="article"
      aria-label={name}
      sx={{
        position: 'relative',
        isolation: 'isolate',
        overflowWrap: 'anywhere',
        '&:hover': { borderColor: 'text.disabled' },
        '&:has(> a:focus-visible)': { outline: '2px solid', outlineColor: 'primary.main' },
        '@media (hover: hover)': { '&:not(:hover, :focus-within) button': { opacity: 0 } },
      }}
    >
      {/* The link lies over the card and not around it, since the card holds controls of its own. */}
      <Link
        to={addressOf(id)}
        aria-label={name}
        style={{ position: 'absolute', inset: 0, zIndex: 1, outline: 0 }}
      />
      {image && <NoteImage blobId={image} fit="cover" />}
      <Box sx={{ p: 2, pb: 0.5, display: 'grid', gridTemplateColumns: '100%', gap: 1 }}>
        {title.trim() && (
          <Typography variant="h3" component="h2" dir="auto">
            {title}
          </Typography>
        )}
        {description.trim() && (
          <Typography dir="auto" sx={clamped}>
            {description}
          </Typography>
        )}
        {!heading && !image && <Typography color="textSecondary">{name}</Typography>}
        <CardChecklist note={note} />
        <NoteChips reminder={note.reminder} reminded={note.reminded} labels={note.labels} />
      </Box>
      <Box sx={{ display: 'flex', alignItems: 'center', pl: 2, pr: 1, pb: 0.5, '& button': { zIndex: 1 } }}>
        <Typography variant="caption" color="textSecondary" sx={{ flex: 1 }}>
          {time && formats.date(time)}
        </Typography>
        <NoteButtons isArchived={note.archive} withNote={(action) => action(note)} />
      </Box>
    </Card>
  );
}
