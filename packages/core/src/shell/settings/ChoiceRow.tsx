import { Box, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { useId, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

interface ChoiceRowProps<Value> {
  label: string;
  value: Value;
  /** Each is also the key of its text, under "settings.values". */
  options: Value[];
  onChange: (value: Value) => void;
}

export function ChoiceRow<Value extends string>({
  label,
  value,
  options,
  onChange,
}: ChoiceRowProps<Value>): ReactElement {
  const { t } = useTranslation();
  const id = useId();
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        justifyContent: 'space-between',
        gap: 1,
        minHeight: 38,
      }}
    >
      <span id={id}>{label}</span>
      <ToggleButtonGroup
        exclusive
        size="small"
        aria-labelledby={id}
        value={value}
        onChange={(_event, chosen: Value | null) => chosen && onChange(chosen)}
      >
        {options.map((option) => (
          <ToggleButton key={option} value={option}>
            {t(`settings.values.${option}`)}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
    </Box>
  );
}
