import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { usePopups } from '../popups/usePopups';
import type { ListFilter } from './Column';
import { FilterButton } from './FilterButton';
import type { ListState } from './useListState';

export function FilterMenu({
  filter: { name, title, options },
  state,
}: {
  filter: ListFilter;
  state: ListState;
}): ReactElement {
  const { t } = useTranslation('core');
  const [anchor, setAnchor] = useState<HTMLElement>();
  const popups = usePopups(!!anchor);
  const value = state.filters[name] ?? '';
  const chosen = options.find((option) => option.value === value)?.title ?? value;
  const actions = [{ value: '', title: t('list.any') }, ...options].map((option) => ({
    key: option.value,
    title: option.title,
    checked: option.value === value,
    run: () => state.setFilter(name, option.value),
  }));
  return (
    <>
      <FilterButton
        title={title}
        chosen={value && chosen}
        opens="menu"
        isOpen={!!anchor}
        onOpen={setAnchor}
      />
      {popups && (
        <popups.MenuPopup
          anchor={anchor}
          label={title}
          actions={actions}
          close={() => setAnchor(undefined)}
        />
      )}
    </>
  );
}
