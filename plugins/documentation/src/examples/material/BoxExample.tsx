import { Box } from '@mui/material';
import type { ReactElement } from 'react';

export default function BoxExample(): ReactElement {
  return (
    <Box sx={{ p: 3, border: 1, borderColor: 'primary.main', borderRadius: 2, bgcolor: 'action.selected' }}>
      Padding, border and colour all come from the theme
    </Box>
  );
}
