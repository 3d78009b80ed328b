import { ErrorDialog, Form } from '@dashloom/core';
import { Dialog, useMediaQuery } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import type { Note } from '../api/generated';
import { useQuery } from '../hooks';
import { useCurrentView } from '../useCurrentView';
import { NoteFields } from './NoteFields';
import { useNoteForm } from './useNoteForm';

function Editor({ note, onClose }: { note: Note | undefined; onClose: () => void }): ReactElement {
  const { t } = useTranslation();
  const fullScreen = useMediaQuery(({ breakpoints }) => breakpoints.down('sm'), { noSsr: true });
  const editor = useNoteForm(note, onClose);
  return (
    <Dialog
      open
      fullWidth
      fullScreen={fullScreen}
      slotProps={{ paper: { 'aria-label': t(note ? 'edit' : 'new') } }}
      onClose={() => editor.finish()}
    >
      <Form form={editor.form} sx={{ flex: 1, minHeight: 0, display: 'flex', flexDirection: 'column' }}>
        <NoteFields {...editor} />
      </Form>
    </Dialog>
  );
}

/** The dialog at a note's address. */
export function NoteDialog({ noteId }: { noteId: string }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { addressOf } = useCurrentView();
  const isNew = noteId === 'new';
  const { data, error, retry } = useQuery('note', { query: { noteId } }, { enabled: !isNew });
  const close = (): void => void navigate(addressOf());
  if (isNew || data) return <Editor note={data} onClose={close} />;
  return error && <ErrorDialog label={t('edit')} error={error} retry={retry} onClose={close} />;
}
