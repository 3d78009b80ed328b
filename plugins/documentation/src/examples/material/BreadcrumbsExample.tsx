import { Breadcrumbs, Button, Link, Stack, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';

const folders = ['Files', 'Finance', 'Invoices', 'March'];

export default function BreadcrumbsExample(): ReactElement {
  const [depth, setDepth] = useState(folders.length);
  return (
    <Stack sx={{ gap: 2, alignItems: 'flex-start' }}>
      <Breadcrumbs aria-label="Folders">
        {folders.slice(0, depth - 1).map((folder, index) => (
          <Link key={folder} component="button" onClick={() => setDepth(index + 1)}>
            {folder}
          </Link>
        ))}
        <Typography color="textPrimary">{folders[depth - 1]}</Typography>
      </Breadcrumbs>
      <Button disabled={depth === folders.length} onClick={() => setDepth(depth + 1)}>
        Go one deeper
      </Button>
    </Stack>
  );
}
