import { useFormats } from '@dashloom/core';
import { useOptions } from '../hooks';

/** With its cents where it has any, so that a budget's columns add up. */
export function useMoney(): (amount: number) => string {
  const formats = useFormats();
  const { currency } = useOptions();
  // Without the mark, the sign of "US$" would jump to its other side in Arabic.
  return (amount) =>
    formats
      .number(amount, { style: 'currency', currency, trailingZeroDisplay: 'stripIfInteger' })
      .replace(/\$$/, '$&\u200e');
}
