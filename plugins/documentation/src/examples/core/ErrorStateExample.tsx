import { ErrorState } from '@dashloom/core';
import { Button } from '@mui/material';
import { useState, type ReactElement } from 'react';

export default function ErrorStateExample(): ReactElement {
  const [hasFailed, setFailed] = useState(true);
  return hasFailed ? (
    <ErrorState error={new Error('The warehouse did not answer')} retry={() => setFailed(false)} />
  ) : (
    <Button variant="outlined" onClick={() => setFailed(true)}>
      Fail again
    </Button>
  );
}
