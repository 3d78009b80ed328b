import { Table, TableBody, TableCell, TableHead, TableRow, TableSortLabel } from '@mui/material';
import { useState, type ReactElement } from 'react';

const stock = [
  ['Oak desk', 14],
  ['Wool rug', 31],
  ['Desk lamp', 86],
] as const;

export default function TableExample(): ReactElement {
  const [order, setOrder] = useState<'asc' | 'desc'>('asc');
  const rows = order === 'asc' ? stock : stock.toReversed();
  return (
    <Table aria-label="Stock">
      <TableHead>
        <TableRow>
          <TableCell>Product</TableCell>
          <TableCell align="right" sortDirection={order}>
            <TableSortLabel
              active
              direction={order}
              onClick={() => setOrder(order === 'asc' ? 'desc' : 'asc')}
            >
              In stock
            </TableSortLabel>
          </TableCell>
        </TableRow>
      </TableHead>
      <TableBody>
        {rows.map(([product, count]) => (
          <TableRow key={product}>
            <TableCell>{product}</TableCell>
            <TableCell align="right">{count}</TableCell>
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}
