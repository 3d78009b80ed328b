import { Button, ButtonGroup, Stack, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';

export default function ButtonGroupExample(): ReactElement {
  const [quantity, setQuantity] = useState(1);
  return (
    <Stack direction="row" sx={{ gap: 2, flexWrap: 'wrap', alignItems: 'center' }}>
      <ButtonGroup aria-label="Quantity">
        <Button disabled={quantity === 0} onClick={() => setQuantity(quantity - 1)}>
          Fewer
        </Button>
        <Button onClick={() => setQuantity(quantity + 1)}>More</Button>
      </ButtonGroup>
      <Typography role="status">In the basket: {quantity}</Typography>
    </Stack>
  );
}
