import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import type { BoardHead } from '../api/generated';
import { colorIn } from '../colors';

export function BoardTitle({ board: { name, settings } }: { board: BoardHead }): ReactElement {
  const background = colorIn(settings.color);
  return (
    <>
      {background && (
        <Box
          component="span"
          sx={{ display: 'inline-block', width: 14, height: 14, mr: 1.25, borderRadius: 0.5 }}
          style={{ background }}
        />
      )}
      <bdi>{name}</bdi>
    </>
  );
}
