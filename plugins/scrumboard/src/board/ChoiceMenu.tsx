import { Icon } from '@dashloom/core';
import { Box, Menu, MenuItem } from '@mui/material';
import ticked from 'dashloom:icon/check_box-fill';
import unticked from 'dashloom:icon/check_box_outline_blank';
import type { ReactElement, ReactNode } from 'react';

export interface Choice {
  id: string;
  title: string;
  mark?: ReactNode;
}

interface ChoiceMenuProps {
  label: string;
  anchor: HTMLElement | undefined;
  choices: Choice[];
  chosen: string[];
  onToggle: (id: string, on: boolean) => void;
  onClose: () => void;
  /** Further items, after the choices. */
  children?: ReactNode;
}

export function ChoiceMenu({
  label,
  anchor,
  choices,
  chosen,
  onToggle,
  onClose,
  children,
}: ChoiceMenuProps): ReactElement {
  return (
    <Menu open={!!anchor} anchorEl={anchor} onClose={onClose} slotProps={{ list: { 'aria-label': label } }}>
      {choices.map(({ id, title, mark }) => {
        const isChosen = chosen.includes(id);
        return (
          <MenuItem
            key={id}
            role="menuitemcheckbox"
            aria-checked={isChosen}
            onClick={() => onToggle(id, !isChosen)}
          >
            {mark}
            <Box sx={{ flex: 1, overflow: 'hidden', textOverflow: 'ellipsis' }}>
              <bdi>{title}</bdi>
            </Box>
            <Icon
              icon={isChosen ? ticked : unticked}
              fontSize="small"
              color={isChosen ? 'primary' : 'action'}
            />
          </MenuItem>
        );
      })}
      {children}
    </Menu>
  );
}
