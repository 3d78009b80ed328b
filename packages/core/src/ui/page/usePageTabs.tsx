import { Box } from '@mui/material';
import { useId, type ReactElement, type ReactNode } from 'react';
import { useLoaded } from '../../client/useLoaded';
import { useAddressParams } from '../useAddressParams';
import type { TabList as TabListComponent } from './TabList';

const TAB_HEIGHT = 48;
/** Most pages have no tabs, which weigh three times as much as the rest of a page layout. */
const loadTabList = async (): Promise<typeof TabListComponent> => (await import('./TabList')).TabList;

export interface PageTab {
  key: string;
  title: string;
  content: ReactNode;
}

/** The tab list and the open tab's content. The open tab is `?tab=` in the address. */
export function usePageTabs(tabs: PageTab[] = []): { list?: ReactElement; panel?: ReactElement } {
  const id = useId();
  const [params, changeParams] = useAddressParams();
  const current = tabs.find(({ key }) => key === params.get('tab')) ?? tabs[0];
  const { value: TabList, error } = useLoaded(loadTabList, loadTabList, !!current);
  if (!current) return {};
  if (error) throw error;
  const open = (key: string): void =>
    changeParams({ tab: key === tabs[0]?.key ? undefined : key }, { replace: true });
  return {
    list: TabList ? (
      <TabList id={id} tabs={tabs} current={current.key} onChange={open} />
    ) : (
      <Box sx={{ flex: 'none', height: TAB_HEIGHT }} />
    ),
    panel: (
      <Box
        role="tabpanel"
        id={id}
        aria-labelledby={`${id}-${current.key}`}
        sx={{ flex: 1, display: 'flex', flexDirection: 'column', minHeight: 0 }}
      >
        {current.content}
      </Box>
    ),
  };
}
