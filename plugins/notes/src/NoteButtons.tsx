import { ActionButton } from '@dashloom/core';
import archive from 'dashloom:icon/archive';
import bin from 'dashloom:icon/delete';
import unarchive from 'dashloom:icon/unarchive';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Note } from './api/generated';
import { useNoteActions } from './useNoteActions';

interface NoteButtonsProps {
  isArchived: boolean;
  /** Runs an action on the note, once it is ready for one. */
  withNote: (action: (note: Note) => void) => void;
}

export function NoteButtons({ isArchived, withNote }: NoteButtonsProps): ReactElement {
  const { t } = useTranslation();
  const { toggleArchive, remove } = useNoteActions();
  return (
    <>
      <ActionButton
        size="small"
        label={t(isArchived ? 'actions.unarchive' : 'actions.archive')}
        icon={isArchived ? unarchive : archive}
        onClick={() => withNote(toggleArchive)}
      />
      <ActionButton size="small" label={t('common.delete')} icon={bin} onClick={() => withNote(remove)} />
    </>
  );
}
