import { Box } from '@mui/material';
import sideNavigation from 'dashloom:icon/side_navigation';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { ActionButton } from '../ActionButton';
import { LazyDrawer } from '../popups/LazyDrawer';

export interface PageSidebar {
  content: ReactNode;
  /** Names it for screen readers, and names the button that opens it on a narrow page. */
  label: string;
  /** "left" by default. Both turn round in a right-to-left language. */
  side?: 'left' | 'right';
  /** Beside the whole page (the default), or beneath its header. */
  placement?: 'beside' | 'beneath';
  width?: number;
}

/** A column on a wide page. On a narrow one it is a drawer behind a button, and closes when the address changes. */
export function usePageSidebar(
  sidebar: PageSidebar | undefined,
  isNarrow: boolean,
): { column?: ReactElement; button?: ReactElement } {
  const { key } = useLocation();
  const [openAt, setOpenAt] = useState<string>();
  if (openAt !== undefined && openAt !== key) setOpenAt(undefined);
  if (!sidebar) return {};
  const { content, label, side = 'left', placement = 'beside', width = 240 } = sidebar;

  if (isNarrow) {
    const button = (
      <>
        <ActionButton
          label={label}
          icon={sideNavigation}
          mirrored
          aria-haspopup="dialog"
          sx={{ border: 1, borderColor: 'divider', bgcolor: 'background.paper' }}
          onClick={() => setOpenAt(key)}
        />
        <LazyDrawer
          open={openAt === key}
          anchor={side}
          onClose={() => setOpenAt(undefined)}
          slotProps={{ paper: { 'aria-label': label, sx: { width: 280, p: 2 } } }}
        >
          {content}
        </LazyDrawer>
      </>
    );
    return { button };
  }
  const edge = side === 'left' ? 'borderRight' : 'borderLeft';
  const column = (
    <Box
      component="section"
      aria-label={label}
      sx={[
        { width, flex: 'none', overflowY: 'auto', position: 'relative', displayPrint: 'none' },
        placement === 'beside' && {
          px: 2,
          py: 3,
          [edge]: 1,
          borderColor: 'divider',
          bgcolor: 'background.paper',
          // The outer edge, which shows only where the page is narrower than the window.
          boxShadow: ({ palette }) => `${side === 'left' ? -1 : 1}px 0 ${palette.divider}`,
        },
      ]}
    >
      {content}
    </Box>
  );
  return { column };
}
