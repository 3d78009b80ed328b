import type { Page } from '@dashloom/core/api';
import { useTranslation } from 'react-i18next';
import type { Note } from './api/generated';
import { useCalls } from './hooks';
import { useCurrentView } from './useCurrentView';

export interface NoteActions {
  toggleArchive: (note: Note) => void;
  remove: (note: Note) => void;
  check: (note: Note, itemId: string, checked: boolean) => void;
}

/** A preview in which these notes, or none, stand in for one. */
const replacing =
  (id: string, change: (note: Note) => Note[]) =>
  (page: Page<Note>): Page<Note> => ({
    ...page,
    items: page.items.flatMap((note) => (note.id === id ? change(note) : note)),
  });

export function useNoteActions(): NoteActions {
  const { t } = useTranslation();
  const { act, call } = useCalls();
  const showsBoth = useCurrentView().view === 'reminders';
  return {
    toggleArchive: ({ id, archive }) =>
      void act(
        'patchNote',
        { body: { id, archive: !archive } },
        {
          preview: { notes: replacing(id, (note) => (showsBoth ? [{ ...note, archive: !archive }] : [])) },
          message: t(archive ? 'done.unarchived' : 'done.archived'),
          undo: () => call('patchNote', { body: { id, archive } }),
        },
      ),
    remove: ({ id: noteId }) =>
      void act(
        'removeNote',
        { body: { noteId } },
        {
          preview: { notes: replacing(noteId, () => []) },
          message: t('done.deleted'),
          undo: () => call('restoreNote', { body: { noteId } }),
        },
      ),
    check({ id: noteId }, itemId, checked) {
      const ticked = (note: Note): Note[] => [
        {
          ...note,
          checklist: note.checklist.map((item) => (item.id === itemId ? { ...item, checked } : item)),
        },
      ];
      void act(
        'checkItem',
        { body: { noteId, itemId, checked } },
        { preview: { notes: replacing(noteId, ticked) } },
      );
    },
  };
}
