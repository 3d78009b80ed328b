import { Box, Menu, MenuItem } from '@mui/material';
import check from 'dashloom:icon/check';
import remove from 'dashloom:icon/remove';
import { type ReactNode } from 'react';
import { Icon } from '../Icon';

/** One line of an `ActionMenu`. With `checked` set, even to false, it is a choice that shows its state. */
export interface MenuAction {
  key: string;
  title: string;
  /** An icon or a colour mark, before the title. */
  mark?: ReactNode;
  checked?: boolean | 'mixed';
  /** The language of the title, where it is not the interface's. */
  lang?: string;
  run: () => unknown;
}

interface MenuPopupProps {
  anchor: HTMLElement | undefined;
  label: string;
  actions: MenuAction[];
  multiple?: boolean;
  /** The key of the action that has the focus at first. */
  startAt?: string;
  close: () => void;
}

/** It goes at once. Fading out, it would take frames from the change that was chosen in it. */
export function MenuPopup({ anchor, label, actions, multiple, startAt, close }: MenuPopupProps): ReactNode {
  if (!anchor) return null;
  const checkRole = multiple ? 'menuitemcheckbox' : 'menuitemradio';
  return (
    <Menu open anchorEl={anchor} onClose={close} slotProps={{ list: { 'aria-label': label } }}>
      {actions.map(({ key, title, mark, checked, lang, run }) => (
        <MenuItem
          key={key}
          role={checked === undefined ? 'menuitem' : checkRole}
          aria-checked={checked}
          selected={key === startAt}
          onClick={() => {
            if (!multiple) close();
            run();
          }}
        >
          {mark}
          <Box sx={{ flex: 1, whiteSpace: 'normal', overflowWrap: 'anywhere' }}>
            <bdi lang={lang}>{title}</bdi>
          </Box>
          {checked && <Icon icon={checked === 'mixed' ? remove : check} fontSize="small" color="primary" />}
        </MenuItem>
      ))}
    </Menu>
  );
}
