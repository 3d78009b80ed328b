import { Card, GlobalStyles, type SxProps, type Theme } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

const SHEET = '[data-printable]';

// A flex box, or one that scrolls, is cut off at the end of the first page, so all that holds the sheet turns plain.
const aloneOnPaper = {
  '@page': { margin: '16mm' },
  '@media print': {
    [`body :not(:has(${SHEET}), ${SHEET}, ${SHEET} *)`]: { display: 'none !important' },
    [`:has(${SHEET}), ${SHEET}`]: {
      display: 'block !important',
      height: 'auto !important',
      minHeight: '0 !important',
      maxWidth: 'none !important',
      padding: '0 !important',
      border: '0 !important',
      borderRadius: '0 !important',
      overflow: 'visible !important',
      background: 'none !important',
      colorScheme: 'light !important',
    },
    // Paper is white in a dark theme too.
    [`${SHEET}, ${SHEET} *`]: { color: '#000 !important', borderColor: '#ccc !important' },
    [`${SHEET} :is(tr, dl, address)`]: { breakInside: 'avoid' },
  },
};

export interface PrintableProps {
  /** Names the document for screen readers. */
  label: string;
  sx?: SxProps<Theme>;
  children: ReactNode;
}

/** A document on a card. While it shows, printing gives it alone, black on white, over as many pages as it needs. */
export function Printable({ label, sx, children }: PrintableProps): ReactElement {
  return (
    <Card
      data-printable
      component="article"
      aria-label={label}
      sx={[{ width: '100%', maxWidth: 880, mx: 'auto', p: { xs: 2, sm: 6 } }, sx ?? false].flat()}
    >
      <GlobalStyles styles={aloneOnPaper} />
      {children}
    </Card>
  );
}
