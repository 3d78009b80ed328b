import styled from '@emotion/styled';
import { Table, TableHead, TableCell, TableRow } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { sharedStyles } from '../sharedStyles';
import { visuallyHidden } from '../visuallyHidden';
import type { Row } from './Column';
import { Heading } from './Heading';
import type { RowsProps } from './RowsProps';
import { SelectAll } from './SelectAll';
import { TableRows } from './TableRows';

// Rows are plain elements styled from here, since a styled component for each cell makes a long page slow.
export const RowTable = styled(Table)(
  sharedStyles(({ palette, spacing }) => ({
    '& td': { padding: spacing(1, 1.5), borderBottom: `1px solid ${palette.divider}` },
    '& th': { padding: spacing(0, 1.5), height: 40 },
    '& :is(td, th):first-of-type': { paddingLeft: spacing(2) },
    '& :is(td, th).selector': { width: 44, padding: spacing(0, 0, 0, 1) },
    '& td.right': { textAlign: 'end' },
    '& tbody tr': {
      height: 52,
      '&:hover': { backgroundColor: palette.action.hover },
      '&.selected': { backgroundColor: palette.action.selected },
    },
    '&.opens tbody tr': { cursor: 'pointer' },
  })),
);

export function ListTable<Item extends Row>(rows: RowsProps<Item>): ReactElement {
  const { label, items, columns, state, selection, onOpen } = rows;
  const { t } = useTranslation('core');
  return (
    <RowTable stickyHeader aria-label={label} className={onOpen && 'opens'}>
      <TableHead>
        <TableRow>
          {selection && (
            <TableCell className="selector">
              <span style={visuallyHidden}>{t('list.selection')}</span>
              <SelectAll selection={selection} rowCount={items.length} />
            </TableCell>
          )}
          {columns.map((column) => (
            <Heading key={column.key} column={column} state={state} />
          ))}
        </TableRow>
      </TableHead>
      <TableRows {...rows} />
    </RowTable>
  );
}
