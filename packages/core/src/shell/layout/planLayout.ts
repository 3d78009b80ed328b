import type { Settings } from '../../manifest/settings';

export const BAR_HEIGHT = 64;
export const NAVBAR_WIDTH = 280;
export const FOLDED_WIDTH = 64;
export const STRIP_WIDTH = 70;
export const PANEL_WIDTH = 360;
const BOXED_WIDTH = 1280;
const CONTAINER_WIDTH = 1120;

export interface LayoutPlan {
  navbar: 'side' | 'top' | 'drawer' | 'none';
  /** The one element that scrolls the page. A static bar must be inside it, and a side navbar is best outside. */
  scroller: 'window' | 'outer' | 'inner' | 'main';
  brandIn: 'toolbar' | 'navbar';
  frameWidth?: number;
  /** How wide the content of the bars and of the page may get. */
  containerWidth?: number;
  /** The heights of the fixed bars that span the navbar's top and bottom. */
  above: number;
  beneath: number;
}

export function planLayout(
  { style, config: { mode, scroll, navbar, toolbar, footer } }: Settings['layout'],
  isDesktop: boolean,
): LayoutPlan {
  const placed = !isDesktop ? 'drawer' : style === 'layout2' || style === 'layout3' ? 'top' : 'side';
  const staticBars = [toolbar, footer].filter((bar) => bar.display && bar.style === 'static');
  const inContent = staticBars.some(({ position }) => position === 'above')
    ? 'outer'
    : staticBars.length > 0
      ? 'inner'
      : 'main';
  const spans = (bar: typeof toolbar): boolean => bar.display && bar.position === 'above';
  const containerWidth = style === 'layout3' ? CONTAINER_WIDTH : undefined;
  return {
    navbar: navbar.display ? placed : 'none',
    scroller: scroll === 'body' ? 'window' : inContent,
    brandIn: spans(toolbar) || !navbar.display || !isDesktop ? 'toolbar' : 'navbar',
    frameWidth: mode === 'boxed' ? (containerWidth ?? BOXED_WIDTH) : undefined,
    containerWidth,
    above: spans(toolbar) && toolbar.style === 'fixed' ? BAR_HEIGHT : 0,
    beneath: spans(footer) && footer.style === 'fixed' ? BAR_HEIGHT : 0,
  };
}
