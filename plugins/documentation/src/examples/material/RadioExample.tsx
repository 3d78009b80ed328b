import { FormControl, FormControlLabel, FormLabel, Radio, RadioGroup } from '@mui/material';
import { useId, type ReactElement } from 'react';

export default function RadioExample(): ReactElement {
  const id = useId();
  return (
    <FormControl>
      <FormLabel id={id}>Delivery</FormLabel>
      <RadioGroup aria-labelledby={id} defaultValue="Standard">
        {['Standard', 'Express', 'Collect'].map((way) => (
          <FormControlLabel key={way} value={way} label={way} control={<Radio />} />
        ))}
      </RadioGroup>
    </FormControl>
  );
}
