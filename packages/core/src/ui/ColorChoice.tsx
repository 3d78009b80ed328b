import { Box, Radio, RadioGroup } from '@mui/material';
import check from 'dashloom:icon/check';
import type { ReactElement } from 'react';
import { Icon } from './Icon';

export interface ColorChoiceProps {
  /** Names the group for screen readers. */
  label: string;
  value: string;
  options: { value: string; title: string; color: string }[];
  onChange: (value: string) => void;
}

const swatch = { width: 24, height: 24, display: 'grid', placeItems: 'center', borderRadius: '50%' };

/** A row of swatches, of which one is chosen. */
export function ColorChoice({ label, value, options, onChange }: ColorChoiceProps): ReactElement {
  return (
    <RadioGroup
      row
      aria-label={label}
      value={value}
      sx={{ mx: -0.5 }}
      onChange={(_event, chosen) => onChange(chosen)}
    >
      {options.map(({ value: option, title, color }) => (
        <Radio
          key={option}
          value={option}
          title={title}
          icon={<Box component="span" sx={{ ...swatch, bgcolor: color }} />}
          checkedIcon={
            <Box
              component="span"
              sx={{ ...swatch, bgcolor: color, color: ({ palette }) => palette.getContrastText(color) }}
            >
              <Icon icon={check} fontSize="small" />
            </Box>
          }
          slotProps={{ input: { 'aria-label': title } }}
          sx={{ p: 0.625 }}
        />
      ))}
    </RadioGroup>
  );
}
