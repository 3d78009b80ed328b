import type { DrawerProps } from '@mui/material';
import type { ReactNode } from 'react';
import { usePopups } from './usePopups';

export function LazyDrawer(props: DrawerProps): ReactNode {
  const popups = usePopups(!!props.open);
  return popups && <popups.Drawer {...props} />;
}
