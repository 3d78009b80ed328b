import type { ButtonBaseProps } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { MenuAction } from './MenuPopup';
import { usePopups } from './usePopups';

type Opener = Pick<ButtonBaseProps, 'aria-haspopup' | 'aria-expanded' | 'onClick'>;

/** The props that make a button open a menu, and the menu. */
export function useMenuButton(label: string, actions: MenuAction[], multiple?: boolean): [Opener, ReactNode] {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const popups = usePopups(!!anchor);
  const close = (): void => setAnchor(undefined);
  return [
    {
      'aria-haspopup': 'menu',
      'aria-expanded': !!anchor,
      onClick: ({ currentTarget }) => setAnchor(currentTarget),
    },
    popups && <popups.MenuPopup {...{ anchor, label, actions, multiple, close }} />,
  ];
}
