import { useFormats } from '@dashloom/core';
import { Link, Typography } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { NoteForm } from './useNoteForm';

export function SaveStatus({ form, stored }: Pick<NoteForm, 'form' | 'stored'>): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const [wasEdited, setWasEdited] = useState(false);
  if (form.isDirty && !wasEdited) setWasEdited(true);

  function status(): ReactNode {
    if (form.isSaving) return t('status.saving');
    if (form.isDirty) {
      return (
        <Link component="button" type="button" color="error" onClick={() => void form.submit()}>
          {t('status.failed')}
        </Link>
      );
    }
    return (
      stored?.time &&
      (wasEdited ? t('status.saved') : t('status.edited', { time: formats.dateTime(stored.time) }))
    );
  }

  return (
    <Typography
      role="status"
      variant="caption"
      color="textSecondary"
      sx={{ minHeight: '1lh', textAlign: 'right' }}
    >
      {status()}
    </Typography>
  );
}
