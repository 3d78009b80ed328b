import { Box, Menu, MenuItem } from '@mui/material';
import check from 'dashloom:icon/check';
import remove from 'dashloom:icon/remove';
import { useState, type ReactElement, type ReactNode } from 'react';
import { ActionButton, type ActionButtonProps } from './ActionButton';
import { Icon } from './Icon';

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

export interface ActionMenuProps extends Omit<ActionButtonProps, 'onClick'> {
  actions: MenuAction[];
  /** Several actions can be checked, and the menu stays open between them. */
  multiple?: boolean;
}

export function ActionMenu({ actions, multiple, ...button }: ActionMenuProps): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const close = (): void => setAnchor(undefined);
  const checkRole = multiple ? 'menuitemcheckbox' : 'menuitemradio';
  return (
    <>
      <ActionButton
        {...button}
        aria-haspopup="menu"
        aria-expanded={!!anchor}
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      />
      <Menu
        open={!!anchor}
        anchorEl={anchor}
        onClose={close}
        slotProps={{ list: { 'aria-label': button.label } }}
      >
        {actions.map(({ key, title, mark, checked, lang, run }) => (
          <MenuItem
            key={key}
            role={checked === undefined ? 'menuitem' : checkRole}
            aria-checked={checked}
            onClick={() => {
              if (!multiple) close();
              run();
            }}
          >
            {mark}
            <Box sx={{ flex: 1 }}>
              <bdi lang={lang}>{title}</bdi>
            </Box>
            {checked && <Icon icon={checked === 'mixed' ? remove : check} fontSize="small" color="primary" />}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
