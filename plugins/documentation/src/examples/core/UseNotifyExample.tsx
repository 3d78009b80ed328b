import { useNotify } from '@dashloom/core';
import { Button } from '@mui/material';
import { useState, type ReactElement } from 'react';

export default function UseNotifyExample(): ReactElement {
  const notify = useNotify();
  const [isArchived, setArchived] = useState(false);
  function archive(): void {
    setArchived(true);
    notify({ message: 'Archived', action: { label: 'Undo', run: () => setArchived(false) } });
  }
  return (
    <Button variant="outlined" onClick={isArchived ? () => setArchived(false) : archive}>
      {isArchived ? 'Restore' : 'Archive'} order 1042
    </Button>
  );
}
