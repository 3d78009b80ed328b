import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useIsNarrow } from '../useIsNarrow';
import { PageHeader, type PageHeaderProps } from './PageHeader';
import { usePageSidebar, type PageSidebar } from './usePageSidebar';
import { usePageTabs, type PageTab } from './usePageTabs';

export interface PageLayoutProps extends PageHeaderProps {
  /** "carded" puts the content on a card. */
  variant?: 'simple' | 'carded';
  /** "content" fits the page to the window, and scrolls the content and the sidebar by themselves. */
  scroll?: 'page' | 'content';
  /** Takes the card's padding away, for a list that reaches its edges. */
  flush?: boolean;
  sidebar?: PageSidebar;
  /** In place of children. */
  tabs?: PageTab[];
  children?: ReactNode;
}

const column = { flex: 1, display: 'flex', flexDirection: 'column', minWidth: 0, minHeight: 0 } as const;
const card = {
  bgcolor: 'background.paper',
  border: 1,
  borderColor: 'divider',
  borderRadius: 1.5,
  overflow: 'clip',
} as const;
const gutter = { xs: 2, sm: 3 };

/** The frame of a page: its heading, actions, tabs and sidebar. Under 860 px the sidebar becomes a drawer. */
export function PageLayout({
  variant = 'simple',
  scroll = 'page',
  flush,
  sidebar,
  tabs,
  children,
  ...header
}: PageLayoutProps): ReactElement {
  const [ref, isNarrow] = useIsNarrow(860);
  const side = usePageSidebar(sidebar, isNarrow);
  const { list, panel } = usePageTabs(tabs);
  const isCarded = variant === 'carded';
  const scrollsInside = scroll === 'content';
  const sidebarAt = (placement: PageSidebar['placement'], edge: PageSidebar['side']): ReactNode =>
    (sidebar?.placement ?? 'beside') === placement && (sidebar?.side ?? 'left') === edge && side.column;

  return (
    // With its size contained, the page takes the room that the shell leaves, whichever of its parts scrolls.
    <Box
      ref={ref}
      sx={[
        { flex: '1 0 auto', display: 'flex' },
        scrollsInside && { '@media screen': { contain: 'size', minHeight: 440 } },
      ]}
    >
      {sidebarAt('beside', 'left')}
      <Box sx={{ ...column, p: gutter, gap: gutter }}>
        <PageHeader {...header} lead={side.button} />
        <Box sx={{ ...column, flexDirection: 'row', gap: 3 }}>
          {sidebarAt('beneath', 'left')}
          <Box sx={[column, isCarded ? card : { gap: gutter }]}>
            {list}
            <Box
              tabIndex={scrollsInside && !flush ? 0 : undefined}
              sx={[
                column,
                isCarded && !flush && { p: gutter },
                scrollsInside && { overflowY: 'auto', position: 'relative' },
              ]}
            >
              {panel ?? children}
            </Box>
          </Box>
          {sidebarAt('beneath', 'right')}
        </Box>
      </Box>
      {sidebarAt('beside', 'right')}
    </Box>
  );
}
