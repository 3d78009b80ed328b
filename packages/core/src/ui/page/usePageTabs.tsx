import { Box, Tab, Tabs } from '@mui/material';
import { useId, type ReactElement, type ReactNode } from 'react';
import { useAddressParams } from '../useAddressParams';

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
  if (!current) return {};
  return {
    list: (
      <Tabs
        value={current.key}
        variant="scrollable"
        scrollButtons={false}
        onChange={(_event, key: string) =>
          changeParams({ tab: key === tabs[0]?.key ? undefined : key }, { replace: true })
        }
        sx={{ flex: 'none', boxShadow: ({ palette }) => `inset 0 -1px ${palette.divider}` }}
      >
        {tabs.map(({ key, title }) => (
          <Tab
            key={key}
            id={`${id}-${key}`}
            value={key}
            label={title}
            aria-controls={key === current.key ? id : undefined}
          />
        ))}
      </Tabs>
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
