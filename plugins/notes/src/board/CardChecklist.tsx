import { Box, Checkbox, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Note } from '../api/generated';
import { useNoteActions } from '../useNoteActions';

const MOST_ITEMS = 8;

export function CardChecklist({ note }: { note: Note }): ReactNode {
  const { t } = useTranslation();
  const { check } = useNoteActions();
  const items = note.checklist.filter(({ text }) => text.trim());
  if (items.length === 0) return null;
  return (
    <div>
      {items.slice(0, MOST_ITEMS).map(({ id, text, checked }) => (
        <Box key={id} sx={{ display: 'flex', alignItems: 'flex-start', gap: 0.5 }}>
          <Checkbox
            size="small"
            checked={checked}
            slotProps={{ input: { 'aria-label': text } }}
            sx={{ p: 0.5, ml: -0.75, zIndex: 1 }}
            onChange={({ target }) => check(note, id, target.checked)}
          />
          <Typography
            dir="auto"
            color={checked ? 'textSecondary' : undefined}
            sx={{ pt: '3px', minWidth: 0, textDecoration: checked ? 'line-through' : undefined }}
          >
            {text}
          </Typography>
        </Box>
      ))}
      {items.length > MOST_ITEMS && (
        <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5 }}>
          {t('checklist.more', { count: items.length - MOST_ITEMS })}
        </Typography>
      )}
    </div>
  );
}
