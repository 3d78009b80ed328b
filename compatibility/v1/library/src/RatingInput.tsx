import { FieldFrame, useField, type FieldProps } from '@dashloom/core';
import { Rating } from '@mui/material';
import type { ReactElement } from 'react';

export default function RatingInput(props: FieldProps): ReactElement {
  const field = useField<number>(props);
  return (
    <FieldFrame field={field} group>
      <Rating value={field.value ?? null} onChange={(_event, stars) => field.setValue(stars)} />
    </FieldFrame>
  );
}
