import { Container } from '@mui/material';
import type { ReactElement } from 'react';

export default function ContainerExample(): ReactElement {
  return (
    <Container maxWidth="xs" sx={{ py: 3, borderRadius: 1, bgcolor: 'action.selected' }}>
      Centred, and never wider than 444 pixels
    </Container>
  );
}
