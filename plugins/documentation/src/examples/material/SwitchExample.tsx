import { FormControlLabel, FormGroup, Switch } from '@mui/material';
import type { ReactElement } from 'react';

export default function SwitchExample(): ReactElement {
  return (
    <FormGroup>
      <FormControlLabel label="Weekly summary" control={<Switch defaultChecked />} />
      <FormControlLabel label="Product news" control={<Switch />} />
    </FormGroup>
  );
}
