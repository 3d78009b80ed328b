import { ActionButton, type PanelProps } from '@dashloom/core';
import shelves from 'dashloom:icon/shelves';
import type { ReactElement } from 'react';

export default function ShelfPanel({ open, selection, select, close }: PanelProps): ReactElement {
  return (
    <ActionButton
      label={selection ?? 'Top shelf'}
      icon={shelves}
      onClick={() => (open ? close() : select('Top'))}
    />
  );
}
