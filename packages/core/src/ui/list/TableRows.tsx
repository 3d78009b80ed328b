import { TableBody } from '@mui/material';
import { memo, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Row } from './Column';
import { RowCheckbox } from './RowCheckbox';
import { isRowClick, type RowsProps } from './RowsProps';

function Rows<Item extends Row>({
  items,
  columns,
  selection,
  rowName,
  onOpen,
}: RowsProps<Item>): ReactElement {
  const { t } = useTranslation('core');
  return (
    <TableBody>
      {items.map((item) => (
        <tr
          key={item.id}
          className={selection?.has(item) ? 'selected' : undefined}
          onClick={(event) => isRowClick(event) && onOpen?.(item)}
        >
          {selection && (
            <td className="selector">
              <RowCheckbox
                checked={selection.has(item)}
                onChange={() => selection.toggle(item)}
                aria-label={t('list.select', { name: rowName(item) })}
              />
            </td>
          )}
          {columns.map(({ key, render, align }) => (
            <td key={key} className={align}>
              {render(item)}
            </td>
          ))}
        </tr>
      ))}
    </TableBody>
  );
}

/** Rendering the rows that are about to go would take as long as rendering those that come. */
export const TableRows = memo(
  Rows,
  (shown, next) => next.isStale && next.items === shown.items && !shown.selection?.items.length,
) as typeof Rows;
