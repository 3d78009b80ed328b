import { TableCell, TableSortLabel } from '@mui/material';
import { memo, type ReactElement } from 'react';
import { useSteadyHandlers } from '../useSteadyHandlers';
import { visuallyHidden } from '../visuallyHidden';
import type { Column } from './Column';
import type { ListState } from './useListState';

interface HeadingCellProps extends Pick<Column<never>, 'title' | 'untitled' | 'width' | 'align'> {
  direction?: 'asc' | 'desc';
  onSort?: () => void;
}

const HeadingCell = memo(function HeadingCell({
  title,
  untitled,
  width,
  align,
  direction,
  onSort,
}: HeadingCellProps): ReactElement {
  return (
    <TableCell align={align} sortDirection={direction} style={{ width }}>
      {onSort && !untitled ? (
        <TableSortLabel active={!!direction} direction={direction} onClick={onSort}>
          {title}
        </TableSortLabel>
      ) : (
        <span style={untitled ? visuallyHidden : undefined}>{title}</span>
      )}
    </TableCell>
  );
});

export function Heading<Item>({
  column: { title, sort, untitled, width, align },
  state,
}: {
  column: Column<Item>;
  state: ListState;
}): ReactElement {
  const direction = sort && state.sort === sort ? 'asc' : state.sort === `-${sort}` ? 'desc' : undefined;
  const nextSort = { asc: `-${sort}`, desc: undefined, none: sort }[direction ?? 'none'];
  const sorting = useSteadyHandlers({ onSort: sort ? () => state.setSort(nextSort) : undefined });
  return <HeadingCell {...{ title, untitled, width, align, direction }} {...sorting} />;
}
