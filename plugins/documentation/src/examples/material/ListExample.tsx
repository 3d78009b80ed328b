import { Icon } from '@dashloom/core';
import { List, ListItem, ListItemButton, ListItemText } from '@mui/material';
import folderIcon from 'dashloom:icon/folder';
import { useState, type ReactElement } from 'react';

export default function ListExample(): ReactElement {
  const [open, setOpen] = useState('Inbox');
  return (
    <List sx={{ maxWidth: 320 }}>
      {['Inbox', 'Drafts', 'Archive'].map((folder) => (
        <ListItem key={folder} disablePadding>
          <ListItemButton selected={folder === open} onClick={() => setOpen(folder)}>
            <Icon icon={folderIcon} color="action" />
            <ListItemText primary={folder} />
          </ListItemButton>
        </ListItem>
      ))}
    </List>
  );
}
