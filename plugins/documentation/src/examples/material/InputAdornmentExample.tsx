import { Icon } from '@dashloom/core';
import { IconButton, InputAdornment, Stack, TextField } from '@mui/material';
import visibilityIcon from 'dashloom:icon/visibility';
import { useState, type ReactElement } from 'react';

export default function InputAdornmentExample(): ReactElement {
  const [isShown, setShown] = useState(false);
  return (
    <Stack sx={{ gap: 2, maxWidth: 360 }}>
      <TextField
        size="small"
        label="Weight"
        defaultValue="12"
        slotProps={{ input: { endAdornment: <InputAdornment position="end">kg</InputAdornment> } }}
      />
      <TextField
        size="small"
        label="Door code"
        defaultValue="4821"
        type={isShown ? 'text' : 'password'}
        slotProps={{
          input: {
            endAdornment: (
              <InputAdornment position="end">
                <IconButton
                  edge="end"
                  aria-label="Show the code"
                  aria-pressed={isShown}
                  onClick={() => setShown(!isShown)}
                >
                  <Icon icon={visibilityIcon} />
                </IconButton>
              </InputAdornment>
            ),
          },
        }}
      />
    </Stack>
  );
}
