import { ActionButton } from '@dashloom/core';
import { Typography } from '@mui/material';
import unarchive from 'dashloom:icon/unarchive';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Changes } from '../api/generated';
import { BareList } from '../BareList';
import { useBoardActions } from '../board/useBoardActions';
import { Sheet } from './Sheet';
import { SheetRow } from './SheetRow';

export function ArchiveSheet({ view, onClose }: { view: Changes; onClose: () => void }): ReactElement {
  const { t } = useTranslation();
  const actions = useBoardActions(view);
  const entries = view.lists.flatMap((list) => [
    ...(list.archived
      ? [{ ...list, note: t('list.title'), restore: () => actions.archiveList(list, false) }]
      : []),
    ...view.cards
      .filter(({ listId, archived }) => archived && listId === list.id)
      .map((card) => ({
        ...card,
        note: t('archive.cardIn', { name: list.name }),
        restore: () => actions.archiveCard(card, false),
      })),
  ]);
  return (
    <Sheet title={t('archive.title')} onClose={onClose}>
      {entries.length === 0 ? (
        <Typography color="textSecondary">{t('archive.empty')}</Typography>
      ) : (
        <BareList>
          {entries.map(({ id, name, note, restore }) => (
            <SheetRow key={id} title={name} note={note}>
              <ActionButton
                size="small"
                icon={unarchive}
                label={t('archive.restoreNamed', { name })}
                onClick={() => void restore()}
              />
            </SheetRow>
          ))}
        </BareList>
      )}
    </Sheet>
  );
}
