import { ToggleButton, ToggleButtonGroup } from '@mui/material';
import { useState, type ReactElement } from 'react';

export default function ToggleButtonExample(): ReactElement {
  const [range, setRange] = useState('Week');
  return (
    <ToggleButtonGroup
      exclusive
      size="small"
      aria-label="Range"
      value={range}
      onChange={(_event, next: string | null) => setRange(next ?? range)}
    >
      {['Day', 'Week', 'Month'].map((choice) => (
        <ToggleButton key={choice} value={choice}>
          {choice}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}
