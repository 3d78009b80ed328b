import { Button, Menu, MenuItem } from '@mui/material';
import { useState, type ReactElement } from 'react';

export default function MenuExample(): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [order, setOrder] = useState('Newest');
  function choose(next: string): void {
    setOrder(next);
    setAnchor(null);
  }
  return (
    <>
      <Button variant="outlined" aria-haspopup="menu" onClick={(event) => setAnchor(event.currentTarget)}>
        Order: {order}
      </Button>
      <Menu open={!!anchor} anchorEl={anchor} onClose={() => setAnchor(null)}>
        {['Newest', 'Oldest', 'Largest'].map((choice) => (
          <MenuItem key={choice} selected={choice === order} onClick={() => choose(choice)}>
            {choice}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
