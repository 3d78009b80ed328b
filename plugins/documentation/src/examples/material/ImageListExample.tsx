import { ImageList, ImageListItem, useTheme } from '@mui/material';
import type { ReactElement } from 'react';

export default function ImageListExample(): ReactElement {
  const { chart } = useTheme().palette;
  return (
    <ImageList variant="quilted" cols={4} rowHeight={96} sx={{ m: 0 }}>
      {[2, 1, 1, 1, 1, 2].map((columns, index) => (
        <ImageListItem key={index} cols={columns}>
          <svg role="img" aria-label={`Fabric sample ${index + 1}`} width="100%" height="100%">
            <rect width="100%" height="100%" rx={8} fill={chart[index % chart.length]} />
          </svg>
        </ImageListItem>
      ))}
    </ImageList>
  );
}
