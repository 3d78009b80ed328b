import { foldText } from '@dashloom/core/api';
import { Autocomplete, TextField } from '@mui/material';
import type { ReactElement } from 'react';

const cities = ['Amman', 'Berlin', 'İstanbul', 'İzmir', 'Lisbon', 'São Paulo', 'Zürich'];

export default function AutocompleteExample(): ReactElement {
  return (
    <Autocomplete
      options={cities}
      filterOptions={(options, { inputValue }) =>
        options.filter((city) => foldText(city).includes(foldText(inputValue)))
      }
      renderInput={(params) => <TextField {...params} size="small" label="City" />}
      sx={{ maxWidth: 320 }}
    />
  );
}
