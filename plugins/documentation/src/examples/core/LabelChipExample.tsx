import { LabelChip } from '@dashloom/core';
import { Stack, useTheme } from '@mui/material';
import type { ReactElement } from 'react';

export default function LabelChipExample(): ReactElement {
  const { chart } = useTheme().palette;
  return (
    <Stack direction="row" sx={{ gap: 2, flexWrap: 'wrap', alignItems: 'center' }}>
      {['Design', 'Finance', 'Urgent'].map((title, id) => (
        <LabelChip key={id} label={{ id, title, color: chart[id] }} />
      ))}
    </Stack>
  );
}
