import { Button, Paper, Popper } from '@mui/material';
import { useState, type ReactElement } from 'react';

export default function PopperExample(): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  return (
    <>
      <Button
        variant="outlined"
        aria-expanded={!!anchor}
        onClick={(event) => setAnchor(anchor ? null : event.currentTarget)}
      >
        Stock
      </Button>
      <Popper open={!!anchor} anchorEl={anchor} placement="bottom-start">
        <Paper sx={{ p: 2, mt: 0.5 }}>Fourteen in the warehouse</Paper>
      </Popper>
    </>
  );
}
