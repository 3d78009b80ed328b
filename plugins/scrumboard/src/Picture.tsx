import { useStoredImage } from '@dashloom/core';
import { styled } from '@mui/material';
import type { ReactElement } from 'react';
import { useCalls } from './hooks';

const Frame = styled('span')(({ theme }) => ({
  display: 'block',
  flex: 'none',
  overflow: 'hidden',
  borderRadius: 6,
  backgroundColor: theme.palette.action.hover,
  '& img': { display: 'block', width: '100%', height: '100%' },
}));

interface PictureProps {
  id: string;
  height: number;
  width?: number;
  fit?: 'cover' | 'contain';
}

/** A stored image. Its size is fixed, so nothing moves when it arrives. */
export function Picture({ id, height, width, fit = 'cover' }: PictureProps): ReactElement {
  const { call } = useCalls();
  const { src } = useStoredImage(id, () => call('image', { query: { id } }));
  return (
    <Frame style={{ height, width }}>
      {src && <img src={src} alt="" draggable={false} style={{ objectFit: fit }} />}
    </Frame>
  );
}
