import { ActionMenu, useDrafts } from '@dashloom/core';
import { Box } from '@mui/material';
import more from 'dashloom:icon/more_horiz';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DraftInput } from '../DraftInput';
import type { EditCard } from './useCardEdit';

interface NamedPartProps {
  cardId: string;
  part: { id: string; name: string };
  edit: EditCard;
  onDelete: () => unknown;
  children: ReactNode;
}

/** A checklist's heading or one of its items, which can be renamed in place or deleted. */
export function NamedPart({
  cardId,
  part: { id, name },
  edit,
  onDelete,
  children,
}: NamedPartProps): ReactElement {
  const { t } = useTranslation();
  const { drafts, setDraft } = useDrafts();
  const draft = `rename/${cardId}/${id}`;
  /** While renaming, the name that the user started from. */
  const [was, setWas] = useState(drafts[draft] ? name : undefined);
  const [hasRenamed, setHasRenamed] = useState(false);

  function finish(): void {
    setWas(undefined);
    setHasRenamed(true);
  }

  async function rename(text: string): Promise<boolean> {
    const isStored = await edit({ kind: 'rename', id, name: text, was: was ?? name });
    // After the message about a conflict, saving again is a choice to overwrite.
    if (isStored) finish();
    else setWas(name);
    return isStored;
  }

  function start(): void {
    setDraft(draft, name);
    setWas(name);
  }

  if (was !== undefined)
    return (
      <DraftInput
        autoFocus
        draft={draft}
        label={t('editNamed', { name })}
        submitLabel={t('common.save')}
        onSubmit={rename}
        onCancel={finish}
      />
    );
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, overflowWrap: 'anywhere' }}>
      {children}
      <ActionMenu
        size="small"
        icon={more}
        autoFocus={hasRenamed}
        label={t('actionsFor', { name })}
        actions={[
          { key: 'rename', title: t('rename'), run: start },
          { key: 'delete', title: t('common.delete'), run: onDelete },
        ]}
      />
    </Box>
  );
}
