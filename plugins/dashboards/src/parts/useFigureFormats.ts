import { useFormats, type Formats } from '@dashloom/core';
import { useTranslation } from 'react-i18next';
import { useOptions } from '../hooks';

export interface FigureFormats {
  count: (value: number) => string;
  /** 2,400 is "2.4k". */
  thousands: (value: number) => string;
  /** In thousands, from a thousand up. */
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
  const { t } = useTranslation();
  const formats = useFormats();
  const { currency } = useOptions();
  const thousands = (value: number): string =>
    t('chart.thousands', {
      value: formats.number(value / 1000, { maximumFractionDigits: value < 100_000 ? 1 : 0 }),
    });
  return {
    thousands,
    count: (value) => formats.number(value),
    compact: (value) => (value < 1000 ? formats.number(value) : thousands(value)),
    share: (ratio) => formats.percent(ratio, { minimumFractionDigits: 1 }),
    sales: (amount) => formats.number(amount, { style: 'currency', currency, maximumFractionDigits: 0 }),
    hour: (hour) => formats.date(new Date(Date.UTC(2000, 0, 1, hour)), { hour: 'numeric', timeZone: 'UTC' }),
    date: (value, options) => formats.date(value, options),
  };
}
