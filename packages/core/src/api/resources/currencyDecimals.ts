/** How many decimals an amount has, by ISO code: 2 for "EUR", 0 for "JPY", 3 for "KWD". */
export function currencyDecimals(currency: string): number {
  return (
    new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions().maximumFractionDigits ?? 2
  );
}
