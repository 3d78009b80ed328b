import { FormControlLabel, FormHelperText, Switch } from '@mui/material';
import { useId, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

interface SubscribeSwitchProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

/** It says where the news shows, since people would otherwise wait for mail. */
export function SubscribeSwitch({ label, checked, onChange }: SubscribeSwitchProps): ReactElement {
  const { t } = useTranslation();
  const hintId = useId();
  return (
    <div>
      <FormControlLabel
        label={label}
        control={
          <Switch
            checked={checked}
            slotProps={{ input: { role: 'switch', 'aria-describedby': hintId } }}
            onChange={(_event, on) => onChange(on)}
          />
        }
      />
      <FormHelperText id={hintId} sx={{ mt: 0 }}>
        {t('updates.where')}
      </FormHelperText>
    </div>
  );
}
