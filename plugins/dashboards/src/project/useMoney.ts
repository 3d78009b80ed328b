import { useFormats } from '@dashloom/core';
import { useOptions } from '../hooks';

/** With its cents where it has any, so that a budget's columns add up. */
export function useMoney(): (amount: number) => string {
  const formats = useFormats();
  const { currency } = useOptions();
  return (amount) =>
    formats.number(amount, { style: 'currency', currency, trailingZeroDisplay: 'stripIfInteger' });
}
