import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { Navigate, type NavigateProps } from 'react-router-dom';
import { LoadingState } from '../../ui/states/LoadingState';

/** Leaves no entry in the history, and shows a skeleton while the next page's code loads. */
export function Redirect(props: Pick<NavigateProps, 'to' | 'state'>): ReactElement {
  return (
    <Box sx={{ p: 3 }}>
      <Navigate replace {...props} />
      <LoadingState rows={3} rowHeight={96} delay={200} />
    </Box>
  );
}
