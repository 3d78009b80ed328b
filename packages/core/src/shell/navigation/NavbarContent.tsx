import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useMenu } from '../../client/useMenu';
import { BAR_HEIGHT } from '../layout/planLayout';
import { VerticalMenu } from './VerticalMenu';

/** What the side navbar and the mobile drawer both hold. */
export function NavbarContent({ header }: { header: ReactNode }): ReactElement {
  return (
    <>
      {header && (
        <Box
          sx={{
            flex: 'none',
            height: BAR_HEIGHT,
            pl: '18px',
            pr: 1.5,
            display: 'flex',
            alignItems: 'center',
            justifyContent: 'space-between',
          }}
        >
          {header}
        </Box>
      )}
      <Box className="menu" sx={{ flex: 1, overflow: 'hidden auto', pb: 2 }}>
        <VerticalMenu items={useMenu()} />
      </Box>
    </>
  );
}
