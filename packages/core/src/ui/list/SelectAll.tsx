import { Checkbox } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Selection } from './useSelection';

export function SelectAll<Item>({
  selection,
  rowCount,
}: {
  selection: Selection<Item>;
  rowCount: number;
}): ReactElement {
  const { t } = useTranslation('core');
  const count = selection.items.length;
  const isPartial = count > 0 && count < rowCount;
  return (
    <Checkbox
      size="small"
      checked={count === rowCount}
      indeterminate={isPartial}
      onChange={() => selection.setAll(count < rowCount)}
      slotProps={{
        input: {
          'aria-label': t('list.selectAll'),
          ref: (input: HTMLInputElement | null) => {
            if (input) input.indeterminate = isPartial;
          },
        },
      }}
    />
  );
}
