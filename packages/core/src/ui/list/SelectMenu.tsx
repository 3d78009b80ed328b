import checklist from 'dashloom:icon/checklist';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionMenu } from '../ActionMenu';
import type { Selection } from './useSelection';

export interface Subset<Item> {
  title: string;
  matches: (item: Item) => boolean;
}

export function SelectMenu<Item>({
  subsets,
  selection,
}: {
  subsets: Subset<Item>[];
  selection: Selection<Item>;
}): ReactElement {
  const { t } = useTranslation('core');
  const choices = [
    { title: t('list.all'), matches: () => true },
    { title: t('common.none'), matches: () => false },
    ...subsets,
  ];
  return (
    <ActionMenu
      label={t('list.selectMenu')}
      icon={checklist}
      actions={choices.map(({ title, matches }) => ({
        key: title,
        title,
        run: () => selection.setMatching(matches),
      }))}
    />
  );
}
