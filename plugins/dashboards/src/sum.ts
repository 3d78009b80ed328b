/** Rounded to thousandths, the smallest coin of any currency, so that sums of money gather no binary dust. */
export function sum(values: (number | null | undefined)[]): number {
  return Math.round(values.reduce<number>((total, value) => total + (value ?? 0), 0) * 1000) / 1000;
}
