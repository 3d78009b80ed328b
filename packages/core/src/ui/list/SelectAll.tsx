import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { RowCheckbox } from './RowCheckbox';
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
    <RowCheckbox
      aria-label={t('list.selectAll')}
      checked={count === rowCount}
      onChange={() => selection.setAll(count < rowCount)}
      ref={(input) => {
        if (input) input.indeterminate = isPartial;
      }}
    />
  );
}
