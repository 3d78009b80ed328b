import { Button, Modal, Paper } from '@mui/material';
import { useState, type ReactElement } from 'react';

export default function ModalExample(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="outlined" onClick={() => setOpen(true)}>
        Open
      </Button>
      <Modal open={isOpen} onClose={() => setOpen(false)} sx={{ display: 'grid', placeItems: 'center' }}>
        <Paper role="dialog" aria-modal aria-label="Focus" sx={{ p: 3, display: 'grid', gap: 2 }}>
          The Tab key stays in here
          <Button variant="outlined" onClick={() => setOpen(false)}>
            Close
          </Button>
        </Paper>
      </Modal>
    </>
  );
}
