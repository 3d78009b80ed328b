import { LabelChip } from '@dashloom/core';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import type { Label, Todo } from './api/generated';

export function TodoLabels({ todo, labels }: { todo: Todo; labels: Label[] }): ReactElement {
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.5, '&:empty': { display: 'none' } }}>
      {labels
        .filter(({ id }) => todo.labels.includes(id))
        .map((label) => (
          <LabelChip key={label.id} label={label} />
        ))}
    </Box>
  );
}
