import { ActionButton } from '@dashloom/core';
import { Stack, Typography } from '@mui/material';
import zoomInIcon from 'dashloom:icon/zoom_in';
import zoomOutIcon from 'dashloom:icon/zoom_out';
import { useState, type ReactElement } from 'react';

export default function ActionButtonExample(): ReactElement {
  const [zoom, setZoom] = useState(100);
  return (
    <Stack direction="row" sx={{ gap: 2, flexWrap: 'wrap', alignItems: 'center' }}>
      <ActionButton
        label="Zoom out"
        icon={zoomOutIcon}
        disabled={zoom <= 50}
        onClick={() => setZoom(zoom - 25)}
      />
      <Typography role="status">{zoom}%</Typography>
      <ActionButton label="Zoom in" icon={zoomInIcon} onClick={() => setZoom(zoom + 25)} />
    </Stack>
  );
}
