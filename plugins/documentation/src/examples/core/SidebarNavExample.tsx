import { SidebarNav, useRouteAddress } from '@dashloom/core';
import { Box } from '@mui/material';
import editIcon from 'dashloom:icon/edit';
import homeIcon from 'dashloom:icon/home';
import type { ReactElement } from 'react';

export default function SidebarNavExample(): ReactElement {
  const addressOf = useRouteAddress();
  const link = (name: string): string => addressOf('core', { name }) ?? '';
  return (
    <Box sx={{ maxWidth: 260 }}>
      <SidebarNav
        title="Examples"
        links={[
          { to: link('sidebar-nav'), title: 'This one', icon: homeIcon },
          { to: link('form'), title: 'Form fields', icon: editIcon, count: 6 },
          { to: link('label-chip'), title: 'Labels' },
        ]}
      />
    </Box>
  );
}
