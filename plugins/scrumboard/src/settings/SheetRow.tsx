import { OneLine } from '@dashloom/core';
import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

interface SheetRowProps {
  mark?: ReactNode;
  title: string;
  note?: string;
  /** Its buttons. */
  children?: ReactNode;
}

export function SheetRow({ mark, title, note, children }: SheetRowProps): ReactElement {
  return (
    <Box component="li" sx={{ display: 'flex', alignItems: 'center', gap: 1.5, minHeight: 44 }}>
      {mark}
      <Box sx={{ flex: 1 }}>
        <OneLine>{title}</OneLine>
        {note && (
          <OneLine variant="caption" color="textSecondary">
            {note}
          </OneLine>
        )}
      </Box>
      <Box sx={{ display: 'flex' }}>{children}</Box>
    </Box>
  );
}
