import { Box, Switch, Typography } from '@mui/material';
import { useId, type ReactElement } from 'react';

interface SwitchRowProps {
  label: string;
  hint?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function SwitchRow({ label, hint, checked, onChange }: SwitchRowProps): ReactElement {
  const id = useId();
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, mr: -1 }}>
      <Box sx={{ flex: 1 }}>
        <label htmlFor={id}>{label}</label>
        <Typography id={`${id}-hint`} variant="caption" component="div" color="textSecondary">
          {hint}
        </Typography>
      </Box>
      <Switch
        id={id}
        checked={checked}
        onChange={(_event, isOn) => onChange(isOn)}
        slotProps={{ input: { role: 'switch', 'aria-describedby': hint && `${id}-hint` } }}
      />
    </Box>
  );
}
