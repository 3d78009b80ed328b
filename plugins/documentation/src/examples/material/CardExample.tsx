import { Button, Card, CardActions, CardContent, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';

export default function CardExample(): ReactElement {
  const [isSaved, setSaved] = useState(false);
  return (
    <Card sx={{ maxWidth: 320 }}>
      <CardContent>
        <Typography variant="h3" component="h2">
          Oak desk
        </Typography>
        <Typography color="textSecondary">Solid oak, with a cable tray</Typography>
      </CardContent>
      <CardActions>
        <Button size="small" onClick={() => setSaved(!isSaved)}>
          {isSaved ? 'Remove from the list' : 'Save for later'}
        </Button>
      </CardActions>
    </Card>
  );
}
