import { Box, useMediaQuery } from '@mui/material';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { useSettings } from '../../client/useSettings';
import { MobileNavbar } from '../navigation/MobileNavbar';
import { SideNavbar } from '../navigation/SideNavbar';
import { TopNavbar } from '../navigation/TopNavbar';
import { SidePanels } from '../panels/SidePanels';
import { SettingsTab } from '../settings/SettingsTab';
import { ToolbarContent } from '../toolbar/ToolbarContent';
import { Bar } from './Bar';
import { Lazy } from './Lazy';
import { Notes } from './Notes';
import { Overlays } from './Overlays';
import { BAR_HEIGHT, planLayout, type LayoutPlan } from './planLayout';
import { ScrollReset } from './ScrollReset';
import { MAIN_ID, SkipLink } from './SkipLink';

const loadFooter = () => import('./FooterContent');

const scrollers: LayoutPlan['scroller'][] = ['window', 'outer', 'inner', 'main'];
const onPaper = {
  '@media print': { display: 'block', height: 'auto', overflow: 'visible', boxShadow: 'none' },
};

/** All four layouts are this one tree, so that changing between them keeps the page's state. */
export function Layout({ children }: { children: ReactNode }): ReactElement {
  const { layout } = useSettings();
  const { navbar, toolbar, footer, leftSidePanel, rightSidePanel } = layout.config;
  const isDesktop = useMediaQuery(({ breakpoints }) => breakpoints.up('lg'), { noSsr: true });
  const hasSettingsTab = useMediaQuery(({ breakpoints }) => breakpoints.up('md'), { noSsr: true });
  const plan = planLayout(layout, isDesktop);
  const { containerWidth, scroller } = plan;

  const scrolling = useRef<HTMLDivElement>(null);

  /** Parts outside the scroller fit the window. Parts inside it grow with the page. */
  const fits = (part: LayoutPlan['scroller']): boolean =>
    scrollers.indexOf(part) <= scrollers.indexOf(scroller);
  const column = (part: LayoutPlan['scroller']): object => ({
    ref: scroller === part ? scrolling : undefined,
    sx: {
      display: 'flex',
      flexDirection: 'column',
      flex: part === 'main' && !fits(part) ? '1 0 auto' : 1,
      minWidth: 0,
      minHeight: 0,
      position: 'relative',
      outline: 0,
      // A row shows that the focus has come to it. A ring round a whole part of the page would only distract.
      '& [data-kept-focus]': { outline: 0 },
      '& :is(tr, li, article)[data-kept-focus]:focus-visible': {
        outline: '2px solid',
        outlineColor: 'primary.main',
        outlineOffset: -2,
      },
      overflowY: scroller === part ? 'auto' : undefined,
      ...onPaper,
    },
  });

  // Without a toolbar, a small screen still needs somewhere for the menu and settings buttons.
  const hasToolbar = toolbar.display || plan.navbar === 'drawer' || !hasSettingsTab;
  const underTopNavbar = plan.navbar === 'top' && toolbar.position === 'below' && !fits('inner');
  const toolbarBar = hasToolbar && (
    <Bar
      component="header"
      zone="toolbar"
      edge="top"
      containerWidth={containerWidth}
      layer={toolbar.position === 'above' ? 1130 : 1100}
      stickAt={toolbar.style === 'static' ? undefined : underTopNavbar ? BAR_HEIGHT : 0}
    >
      <ToolbarContent
        plan={plan}
        isDesktop={isDesktop}
        hasSettingsButton={!hasSettingsTab}
        essentialsOnly={!toolbar.display}
      />
    </Bar>
  );
  const footerBar = footer.display && (
    <Bar
      component="footer"
      zone="footer"
      edge="bottom"
      containerWidth={containerWidth}
      layer={footer.position === 'above' ? 1130 : 1100}
      stickAt={footer.style === 'static' ? undefined : 0}
    >
      <Lazy load={loadFooter} />
    </Bar>
  );
  const sideNavbar = plan.navbar === 'side' && <SideNavbar plan={plan} />;

  return (
    <Box
      sx={{
        display: 'flex',
        [scroller === 'window' ? 'minHeight' : 'height']: '100dvh',
        maxWidth: plan.frameWidth,
        mx: 'auto',
        boxShadow: plan.frameWidth ? 1 : 0,
        ...onPaper,
      }}
    >
      <SkipLink />
      <SidePanels side="left" docked={leftSidePanel.display && isDesktop} />
      <Box {...column('outer')}>
        {toolbar.position === 'above' && toolbarBar}
        {plan.navbar === 'top' && <TopNavbar plan={plan} />}
        <Box sx={{ display: 'flex', flex: fits('inner') ? 1 : '1 0 auto', minHeight: 0, ...onPaper }}>
          {navbar.position === 'left' && sideNavbar}
          <Box {...column('inner')}>
            {toolbar.position === 'below' && toolbarBar}
            <Box component="main" id={MAIN_ID} tabIndex={scroller === 'main' ? 0 : -1} {...column('main')}>
              <Notes />
              <Box
                sx={{
                  flex: '1 0 auto',
                  display: 'flex',
                  flexDirection: 'column',
                  width: '100%',
                  maxWidth: containerWidth,
                  mx: 'auto',
                  ...onPaper,
                }}
              >
                {children}
              </Box>
            </Box>
            {footer.position === 'below' && footerBar}
          </Box>
          {hasSettingsTab && <SettingsTab />}
          {navbar.position === 'right' && sideNavbar}
        </Box>
        {footer.position === 'above' && footerBar}
      </Box>
      <SidePanels side="right" docked={rightSidePanel.display && isDesktop} />
      {plan.navbar === 'drawer' && <MobileNavbar />}
      <Overlays />
      <ScrollReset scroller={scrolling} />
    </Box>
  );
}
