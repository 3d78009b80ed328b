import { Button, Snackbar } from '@mui/material';
import { useState, type ReactElement } from 'react';

export default function SnackbarExample(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="outlined" onClick={() => setOpen(true)}>
        Archive
      </Button>
      <Snackbar open={isOpen} message="Archived" autoHideDuration={4000} onClose={() => setOpen(false)} />
    </>
  );
}
