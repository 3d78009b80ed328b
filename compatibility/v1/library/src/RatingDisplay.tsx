import type { FieldDisplayProps } from '@dashloom/core';
import type { ReactElement } from 'react';

export default function RatingDisplay({ value, compact }: FieldDisplayProps<number>): ReactElement {
  return <span>{compact ? `${value ?? 0}/5` : '★'.repeat(value ?? 0)}</span>;
}
