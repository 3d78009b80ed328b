import { useFormats } from '@dashloom/core';
import type { ReactElement } from 'react';

export function Amount({ value, currency }: { value: number; currency: string }): ReactElement {
  return (
    <bdi style={{ whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' }}>
      {useFormats().money(value, currency)}
    </bdi>
  );
}
