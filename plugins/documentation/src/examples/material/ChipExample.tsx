import { Chip, Stack } from '@mui/material';
import { useState, type ReactElement } from 'react';

const allTags = ['Oak', 'Walnut', 'Steel'];

export default function ChipExample(): ReactElement {
  const [tags, setTags] = useState(allTags);
  return (
    <Stack direction="row" sx={{ gap: 2, flexWrap: 'wrap', alignItems: 'center' }}>
      {tags.map((tag) => (
        <Chip key={tag} label={tag} onDelete={() => setTags(tags.filter((other) => other !== tag))} />
      ))}
      <Chip label="Restore all" color="primary" variant="outlined" onClick={() => setTags(allTags)} />
    </Stack>
  );
}
