import { Checkbox, FormControlLabel, FormGroup } from '@mui/material';
import { useState, type ReactElement } from 'react';

const channels = ['Email', 'Text message', 'Post'];

export default function CheckboxExample(): ReactElement {
  const [chosen, setChosen] = useState(['Email']);
  return (
    <FormGroup>
      <FormControlLabel
        label="All channels"
        control={
          <Checkbox
            checked={chosen.length === channels.length}
            onChange={(_event, isOn) => setChosen(isOn ? channels : [])}
          />
        }
      />
      {channels.map((channel) => (
        <FormControlLabel
          key={channel}
          label={channel}
          sx={{ ml: 2 }}
          control={
            <Checkbox
              checked={chosen.includes(channel)}
              onChange={(_event, isOn) =>
                setChosen(isOn ? [...chosen, channel] : chosen.filter((other) => other !== channel))
              }
            />
          }
        />
      ))}
    </FormGroup>
  );
}
