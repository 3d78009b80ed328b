import { Icon, useStoredImage } from '@dashloom/core';
import { Box } from '@mui/material';
import imageIcon from 'dashloom:icon/image';
import type { ReactElement } from 'react';
import { useCalls } from './hooks';

/** An uploaded image as a square. It stands beside a name, so screen readers skip it. */
export function Picture({
  blobId,
  size = 40,
}: {
  blobId: string | null;
  size?: number | string;
}): ReactElement {
  const { call } = useCalls();
  const { src } = useStoredImage(blobId, (id) => call('image', { query: { id } }));
  return (
    <Box
      sx={{
        flex: 'none',
        width: size,
        aspectRatio: '1',
        display: 'grid',
        gridTemplate: '100% / 100%',
        placeItems: 'center',
        overflow: 'hidden',
        borderRadius: 1,
        bgcolor: 'action.hover',
        '& img': { width: '100%', height: '100%', objectFit: 'cover' },
      }}
    >
      {src ? <img src={src} alt="" /> : <Icon icon={imageIcon} fontSize="small" color="disabled" />}
    </Box>
  );
}
