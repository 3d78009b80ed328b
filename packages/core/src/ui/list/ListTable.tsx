import { Box, Table, TableHead, TableCell, TableRow, TableSortLabel } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { visuallyHidden } from '../visuallyHidden';
import type { Column, Row } from './Column';
import type { RowsProps } from './RowsProps';
import { SelectAll } from './SelectAll';
import { TableRows } from './TableRows';
import type { ListState } from './useListState';

function Heading<Item>({
  column: { title, sort, untitled, width, align },
  state,
}: {
  column: Column<Item>;
  state: ListState;
}): ReactElement {
  const direction = sort && state.sort === sort ? 'asc' : state.sort === `-${sort}` ? 'desc' : undefined;
  const nextSort = { asc: `-${sort}`, desc: undefined, none: sort }[direction ?? 'none'];
  return (
    <TableCell align={align} sortDirection={direction} style={{ width }}>
      {sort && !untitled ? (
        <TableSortLabel active={!!direction} direction={direction} onClick={() => state.setSort(nextSort)}>
          {title}
        </TableSortLabel>
      ) : (
        <Box component="span" sx={[!!untitled && visuallyHidden]}>
          {title}
        </Box>
      )}
    </TableCell>
  );
}

// Rows are plain elements styled from here, since a styled component for each cell makes a long page slow.
const rowStyles = {
  '& td': { px: 1.5, py: 1, borderBottom: 1, borderColor: 'divider' },
  '& th': { px: 1.5, py: 0, height: 40 },
  '& :is(td, th):first-of-type': { pl: 2 },
  '& :is(td, th).selector': { width: 44, pl: 1, pr: 0, py: 0 },
  '& td.right': { textAlign: 'end' },
  '& tbody tr': {
    height: 52,
    '&:hover': { bgcolor: 'action.hover' },
    '&.selected': { bgcolor: 'action.selected' },
  },
};

export function ListTable<Item extends Row>(rows: RowsProps<Item>): ReactElement {
  const { label, items, columns, state, selection, onOpen } = rows;
  const { t } = useTranslation('core');
  return (
    <Table
      stickyHeader
      aria-label={label}
      sx={[rowStyles, !!onOpen && { '& tbody tr': { cursor: 'pointer' } }]}
    >
      <TableHead>
        <TableRow>
          {selection && (
            <TableCell className="selector">
              <Box component="span" sx={visuallyHidden}>
                {t('list.selection')}
              </Box>
              <SelectAll selection={selection} rowCount={items.length} />
            </TableCell>
          )}
          {columns.map((column) => (
            <Heading key={column.key} column={column} state={state} />
          ))}
        </TableRow>
      </TableHead>
      <TableRows {...rows} />
    </Table>
  );
}
