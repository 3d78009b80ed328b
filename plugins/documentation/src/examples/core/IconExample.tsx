import { Icon } from '@dashloom/core';
import { Stack } from '@mui/material';
import arrowForwardIcon from 'dashloom:icon/arrow_forward';
import homeIcon from 'dashloom:icon/home';
import starIcon from 'dashloom:icon/star';
import type { ReactElement } from 'react';

export default function IconExample(): ReactElement {
  return (
    <Stack direction="row" sx={{ gap: 2, flexWrap: 'wrap', alignItems: 'center' }}>
      <Icon icon={homeIcon} fontSize="small" />
      <Icon icon={starIcon} color="primary" />
      <Icon icon={arrowForwardIcon} fontSize="large" mirrored />
    </Stack>
  );
}
