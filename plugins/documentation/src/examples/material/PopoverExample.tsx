import { Button, Popover, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';

export default function PopoverExample(): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  return (
    <>
      <Button variant="outlined" onClick={(event) => setAnchor(event.currentTarget)}>
        Opening hours
      </Button>
      <Popover
        open={!!anchor}
        anchorEl={anchor}
        onClose={() => setAnchor(null)}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'left' }}
      >
        <Typography sx={{ p: 2 }}>Monday to Friday, nine to five</Typography>
      </Popover>
    </>
  );
}
