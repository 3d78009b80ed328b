import { Icon } from '@dashloom/core';
import { BottomNavigation, BottomNavigationAction, Stack, Typography } from '@mui/material';
import folderIcon from 'dashloom:icon/folder';
import homeIcon from 'dashloom:icon/home';
import starIcon from 'dashloom:icon/star';
import { useState, type ReactElement } from 'react';

export default function BottomNavigationExample(): ReactElement {
  const [view, setView] = useState('Home');
  return (
    <Stack sx={{ gap: 2, maxWidth: 360 }}>
      <Typography>Showing: {view}</Typography>
      <BottomNavigation showLabels value={view} onChange={(_event, next: string) => setView(next)}>
        <BottomNavigationAction value="Home" label="Home" icon={<Icon icon={homeIcon} />} />
        <BottomNavigationAction value="Starred" label="Starred" icon={<Icon icon={starIcon} />} />
        <BottomNavigationAction value="Files" label="Files" icon={<Icon icon={folderIcon} />} />
      </BottomNavigation>
    </Stack>
  );
}
