import { ActionMenu } from '@dashloom/core';
import more from 'dashloom:icon/more_vert';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Entry } from '../api/generated';
import { useEntryActions } from '../useEntryActions';

export function EntryMenu({ entry }: { entry: Entry }): ReactElement {
  const { t } = useTranslation();
  return (
    <ActionMenu
      size="small"
      icon={more}
      label={t('actionsFor', { name: entry.name })}
      actions={useEntryActions(entry)}
    />
  );
}
