import { useFormats, type Formats } from '@dashloom/core';
import { useOptions } from '../hooks';

export interface FigureFormats {
  count: (value: number) => string;
  /** 12,400 is "12.4K". */
  compact: (value: number) => string;
  /** Always with a decimal, so that a column lines up. */
  share: (ratio: number) => string;
  /** Without the cents. */
  sales: (amount: number) => string;
  /** An hour of the day, from 0 to 24. */
  hour: (hour: number) => string;
  date: Formats['date'];
}

export function useFigureFormats(): FigureFormats {
  const formats = useFormats();
  const { currency } = useOptions();
  return {
    count: (value) => formats.number(value),
    compact: (value) => formats.number(value, { notation: 'compact', maximumFractionDigits: 1 }),
    share: (ratio) => formats.percent(ratio, { minimumFractionDigits: 1 }),
    sales: (amount) => formats.number(amount, { style: 'currency', currency, maximumFractionDigits: 0 }),
    hour: (hour) => formats.date(new Date(Date.UTC(2000, 0, 1, hour)), { hour: 'numeric', timeZone: 'UTC' }),
    date: (value, options) => formats.date(value, options),
  };
}
