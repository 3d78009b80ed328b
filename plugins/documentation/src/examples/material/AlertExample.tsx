import { Alert, Button, Stack } from '@mui/material';
import { useState, type ReactElement } from 'react';

export default function AlertExample(): ReactElement {
  const [isOpen, setOpen] = useState(true);
  return (
    <Stack sx={{ gap: 2, maxWidth: 480 }}>
      <Alert severity="success">The invoice was sent</Alert>
      <Alert severity="info">Prices include tax</Alert>
      <Alert severity="error">The card was declined</Alert>
      {isOpen ? (
        <Alert severity="warning" onClose={() => setOpen(false)}>
          Three products are running low
        </Alert>
      ) : (
        <Button variant="outlined" onClick={() => setOpen(true)}>
          Show the warning again
        </Button>
      )}
    </Stack>
  );
}
