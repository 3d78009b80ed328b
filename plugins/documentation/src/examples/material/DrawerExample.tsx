import { Button, Drawer, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';

export default function DrawerExample(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="outlined" onClick={() => setOpen(true)}>
        Show the order
      </Button>
      <Drawer
        anchor="right"
        open={isOpen}
        onClose={() => setOpen(false)}
        slotProps={{ paper: { 'aria-label': 'Order 1042', sx: { width: 280, p: 3, gap: 2 } } }}
      >
        <Typography variant="h2">Order 1042</Typography>
        <Typography>One oak desk and two lamps</Typography>
        <Button variant="outlined" onClick={() => setOpen(false)}>
          Close
        </Button>
      </Drawer>
    </>
  );
}
