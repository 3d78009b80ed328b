import { AppBar, Button, Toolbar, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';

export default function AppBarExample(): ReactElement {
  const [count, setCount] = useState(2);
  return (
    <AppBar position="static" component="div" sx={{ borderRadius: 1 }}>
      <Toolbar>
        <Typography sx={{ flex: 1 }}>Drafts: {count}</Typography>
        <Button color="inherit" onClick={() => setCount(count + 1)}>
          New draft
        </Button>
      </Toolbar>
    </AppBar>
  );
}
