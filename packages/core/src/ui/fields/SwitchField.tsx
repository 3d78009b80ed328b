import { FormControl, FormControlLabel, FormHelperText, Switch } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useField, type FieldProps } from './useField';

/** A boolean, which shows as off while it has no value. Like any field, it is stored only when the form is saved. */
export function SwitchField(props: FieldProps): ReactElement {
  const { t } = useTranslation('core');
  const { name, label, value, setValue, attach, error, hint, disabled, noteId } = useField<boolean>(
    props,
    (isOn) => t(isOn ? 'common.yes' : 'common.no'),
  );
  return (
    <FormControl error={!!error} disabled={disabled}>
      <FormControlLabel
        label={label}
        sx={{ ml: -1 }}
        control={
          <Switch
            name={name}
            checked={!!value}
            onChange={(_event, checked) => setValue(checked)}
            slotProps={{ input: { ref: attach, role: 'switch', 'aria-describedby': noteId } }}
          />
        }
      />
      <FormHelperText id={noteId} sx={{ m: 0 }}>
        {error ?? hint}
      </FormHelperText>
    </FormControl>
  );
}
