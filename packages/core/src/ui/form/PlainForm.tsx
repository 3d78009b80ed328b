import { Box, type SxProps, type Theme } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { isComposing } from '../isComposing';

export interface PlainFormProps {
  onSubmit: () => unknown;
  sx?: SxProps<Theme>;
  children: ReactNode;
}

/** A form that the Enter which confirms an input method's word does not submit. */
export function PlainForm({ onSubmit, sx, children }: PlainFormProps): ReactElement {
  return (
    <Box
      component="form"
      noValidate
      sx={sx}
      onKeyDown={(event) => {
        if (event.key === 'Enter' && isComposing(event)) event.preventDefault();
      }}
      onSubmit={(event) => {
        event.preventDefault();
        // React would carry it through a portal to the form that opened this one.
        event.stopPropagation();
        onSubmit();
      }}
    >
      {children}
    </Box>
  );
}
