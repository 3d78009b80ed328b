import { Box } from '@mui/material';
import { useId, type ReactElement, type ReactNode } from 'react';

interface PictureChoiceProps<Value> {
  label: string;
  columns: number;
  value: Value | undefined;
  options: { value: Value; title: string; picture: ReactNode }[];
  onChange: (value: Value) => void;
}

const optionStyles = {
  position: 'relative',
  typography: 'caption',
  textAlign: 'center',
  color: 'text.secondary',
  '& input': {
    position: 'absolute',
    inset: 0,
    width: '100%',
    height: '100%',
    m: 0,
    opacity: 0,
    cursor: 'pointer',
  },
  '& svg': { display: 'block', mb: 0.5, borderRadius: 0.75, outline: 1, outlineColor: 'divider' },
  '&:has(:checked)': {
    color: 'text.primary',
    fontWeight: 600,
    '& svg': { outline: 2, outlineColor: 'primary.main', outlineOffset: 1 },
  },
  '&:has(:focus-visible) svg': { outlineStyle: 'dashed', outlineOffset: 2 },
};

/** Radio buttons that are pictures. */
export function PictureChoice<Value extends string>({
  label,
  columns,
  value,
  options,
  onChange,
}: PictureChoiceProps<Value>): ReactElement {
  const name = useId();
  return (
    <Box
      role="radiogroup"
      aria-label={label}
      sx={{ display: 'grid', gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`, gap: 1.5, py: 0.5 }}
    >
      {options.map((option) => (
        <Box key={option.value} component="label" sx={optionStyles}>
          {option.picture}
          {option.title}
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
        </Box>
      ))}
    </Box>
  );
}
