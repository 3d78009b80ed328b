import { OneLine } from '@dashloom/core';
import { Stack } from '@mui/material';
import type { ReactElement } from 'react';

export default function OneLineExample(): ReactElement {
  return (
    <Stack sx={{ gap: 2, maxWidth: 260 }}>
      <OneLine>Please confirm the delivery date for the spring furniture order</OneLine>
      <OneLine>يرجى تأكيد موعد تسليم طلبية الأثاث الخاصة بفصل الربيع في أقرب وقت</OneLine>
    </Stack>
  );
}
