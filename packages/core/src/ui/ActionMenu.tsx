import type { ReactElement } from 'react';
import { ActionButton, type ActionButtonProps } from './ActionButton';
import type { MenuAction } from './popups/MenuPopup';
import { useMenuButton } from './popups/useMenuButton';

export type { MenuAction };

export interface ActionMenuProps extends Omit<ActionButtonProps, 'onClick'> {
  actions: MenuAction[];
  /** Several actions can be checked, and the menu stays open between them. */
  multiple?: boolean;
}

/** An icon button that opens a menu of `actions`. It takes the other props of `ActionButton`. */
export function ActionMenu({ actions, multiple, ...button }: ActionMenuProps): ReactElement {
  const [opener, menu] = useMenuButton(button.label, actions, multiple);
  return (
    <>
      <ActionButton {...button} {...opener} />
      {menu}
    </>
  );
}
