export interface Layout {
  /** The parameters of the route "layouts". */
  params: { style: 'blank' | 'carded' | 'simple'; name?: string };
  scroll?: 'content';
  side?: 'left' | 'right';
  placement?: 'beneath';
  tabbed?: boolean;
}

type Traits = Omit<Layout, 'params'>;

const carded: Record<string, Traits> = {
  'full-width': {},
  'full-width-2': { scroll: 'content' },
  'left-sidebar': { side: 'left' },
  'left-sidebar-2': { side: 'left', scroll: 'content' },
  'right-sidebar': { side: 'right' },
  'right-sidebar-2': { side: 'right', scroll: 'content' },
};

const simple: Record<string, Traits> = {
  'full-width': {},
  'left-sidebar': { side: 'left' },
  'left-sidebar-2': { side: 'left', scroll: 'content' },
  'left-sidebar-3': { side: 'left', placement: 'beneath' },
  'right-sidebar': { side: 'right' },
  'right-sidebar-2': { side: 'right', scroll: 'content' },
  'right-sidebar-3': { side: 'right', placement: 'beneath' },
  tabbed: { tabbed: true },
};

export const layouts: Layout[] = [
  ...Object.entries(carded).flatMap(([name, traits]): Layout[] => [
    { params: { style: 'carded', name }, ...traits },
    { params: { style: 'carded', name: `${name}-tabbed` }, ...traits, tabbed: true },
  ]),
  ...Object.entries(simple).map(([name, traits]): Layout => ({
    params: { style: 'simple', name },
    ...traits,
  })),
  { params: { style: 'blank' } },
];

export function nameOf(
  { params: { style }, side, placement, scroll, tabbed }: Layout,
  t: (key: string, values?: Record<string, unknown>) => string,
): string {
  if (style === 'blank') return t('layouts.blank');
  const features = [side ?? 'full', placement, scroll && 'fixed', tabbed && 'tabbed'].filter(Boolean);
  return t('layouts.name', {
    style: t(`layouts.${style}`),
    features: features.map((feature) => t(`layouts.${feature}`)).join(' · '),
  });
}

/** The JSX that makes the layout. */
export function sourceOf({ params: { style }, side, placement, scroll, tabbed }: Layout): string {
  const props = [
    'title={title}',
    style === 'carded' && 'variant="carded"',
    scroll && `scroll="${scroll}"`,
    side && `sidebar={{ label, content, side: '${side}'${placement ? `, placement: '${placement}'` : ''} }}`,
    tabbed && "tabs={[{ key: 'stock', title, content }, …]}",
  ].filter(Boolean);
  const opening =
    props.length > 2 ? `<PageLayout\n  ${props.join('\n  ')}\n` : `<PageLayout ${props.join(' ')}`;
  return tabbed ? `${opening}${props.length > 2 ? '' : ' '}/>` : `${opening}>\n  {children}\n</PageLayout>`;
}
