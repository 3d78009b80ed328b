import { Tab, Tabs } from '@mui/material';
import type { ReactElement } from 'react';

interface TabListProps {
  /** The panel's id, from which the tabs' ids are made. */
  id: string;
  tabs: { key: string; title: string }[];
  current: string;
  onChange: (key: string) => void;
}

export function TabList({ id, tabs, current, onChange }: TabListProps): ReactElement {
  return (
    <Tabs
      value={current}
      variant="scrollable"
      scrollButtons={false}
      onChange={(_event, key: string) => onChange(key)}
      sx={{ flex: 'none', boxShadow: ({ palette }) => `inset 0 -1px ${palette.divider}` }}
    >
      {tabs.map(({ key, title }) => (
        <Tab
          key={key}
          id={`${id}-${key}`}
          value={key}
          label={title}
          aria-controls={key === current ? id : undefined}
        />
      ))}
    </Tabs>
  );
}
