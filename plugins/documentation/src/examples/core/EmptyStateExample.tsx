import { EmptyState } from '@dashloom/core';
import { Alert, Button } from '@mui/material';
import descriptionIcon from 'dashloom:icon/description';
import { useState, type ReactElement } from 'react';

export default function EmptyStateExample(): ReactElement {
  const [hasNote, setHasNote] = useState(false);
  return hasNote ? (
    <Alert onClose={() => setHasNote(false)}>Call the upholsterer</Alert>
  ) : (
    <EmptyState
      icon={descriptionIcon}
      title="No notes yet"
      text="Notes that you add show here"
      action={
        <Button variant="contained" onClick={() => setHasNote(true)}>
          Add a note
        </Button>
      }
    />
  );
}
