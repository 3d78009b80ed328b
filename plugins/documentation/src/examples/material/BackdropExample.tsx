import { Backdrop, Button, Modal } from '@mui/material';
import { useState, type ReactElement } from 'react';

export default function BackdropExample(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="outlined" onClick={() => setOpen(true)}>
        Dim the page
      </Button>
      <Modal open={isOpen} onClose={() => setOpen(false)} hideBackdrop>
        <Backdrop open aria-hidden={false} onClick={() => setOpen(false)}>
          <Button variant="contained">Back to the page</Button>
        </Backdrop>
      </Modal>
    </>
  );
}
