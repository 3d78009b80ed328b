import { Menu, MenuItem } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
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
  const value = state.filters[name] ?? '';
  const chosen = options.find((option) => option.value === value)?.title ?? value;
  return (
    <>
      <FilterButton
        title={title}
        chosen={value && <bdi>{chosen}</bdi>}
        opens="menu"
        isOpen={!!anchor}
        onOpen={setAnchor}
      />
      <Menu
        open={!!anchor}
        anchorEl={anchor}
        onClose={() => setAnchor(undefined)}
        slotProps={{ list: { 'aria-label': title } }}
      >
        {[{ value: '', title: t('list.any') }, ...options].map((option) => (
          <MenuItem
            key={option.value}
            role="menuitemradio"
            aria-checked={option.value === value}
            selected={option.value === value}
            onClick={() => {
              setAnchor(undefined);
              state.setFilter(name, option.value);
            }}
          >
            <bdi>{option.title}</bdi>
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
