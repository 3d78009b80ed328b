import { ToggleButton, ToggleButtonGroup } from '@mui/material';
import type { ReactElement } from 'react';
import type { Range } from './useRange';

export interface RangeControlProps<Value extends string> {
  label: string;
  range: Range<Value>;
  nameOf: (value: Value) => string;
}

export function RangeSwitch<Value extends string>({
  label,
  range,
  nameOf,
}: RangeControlProps<Value>): ReactElement {
  return (
    <ToggleButtonGroup exclusive size="small" aria-label={label} value={range.value}>
      {range.choices.map((choice) => (
        <ToggleButton key={choice} value={choice} onClick={() => range.choose(choice)}>
          {nameOf(choice)}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}
