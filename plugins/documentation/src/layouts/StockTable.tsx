import { useFormats } from '@dashloom/core';
import { Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

/** Enough rows to show what scrolls. */
const shelves = Array.from({ length: 20 }, (_shelf, index) => ({
  name: `${'ABCD'[Math.floor(index / 5)]}-${(index % 5) + 1}`,
  items: 12 + ((index * 37) % 130),
  price: 4.5 + ((index * 7) % 19),
}));

export function StockTable({ under = Infinity }: { under?: number }): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  return (
    <Table aria-label={t('layouts.stock')}>
      <TableHead>
        <TableRow>
          <TableCell>{t('layouts.shelf')}</TableCell>
          <TableCell align="right">{t('layouts.items')}</TableCell>
          <TableCell align="right">{t('layouts.value')}</TableCell>
        </TableRow>
      </TableHead>
      <TableBody>
        {shelves
          .filter(({ items }) => items < under)
          .map(({ name, items, price }) => (
            <TableRow key={name}>
              <TableCell>{name}</TableCell>
              <TableCell align="right">{formats.number(items)}</TableCell>
              <TableCell align="right">{formats.money(items * price, 'USD')}</TableCell>
            </TableRow>
          ))}
      </TableBody>
    </Table>
  );
}
