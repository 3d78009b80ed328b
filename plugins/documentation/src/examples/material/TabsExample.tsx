import { Tab, Tabs, Typography } from '@mui/material';
import { useId, useState, type ReactElement } from 'react';

const tabs = [
  ['Details', 'Solid oak, with a cable tray'],
  ['Care', 'Oil it twice a year'],
  ['Delivery', 'Flat-packed, in two boxes'],
];

export default function TabsExample(): ReactElement {
  const id = useId();
  const [open, setOpen] = useState(0);
  return (
    <div>
      <Tabs value={open} onChange={(_event, next: number) => setOpen(next)} aria-label="Product">
        {tabs.map(([title], index) => (
          <Tab key={title} id={id + index} label={title} aria-controls={id} />
        ))}
      </Tabs>
      <Typography id={id} role="tabpanel" aria-labelledby={id + open} sx={{ p: 2 }}>
        {tabs[open]?.[1]}
      </Typography>
    </div>
  );
}
