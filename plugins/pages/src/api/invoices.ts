import { currencyDecimals, invalid } from '@dashloom/core/api';
import type { AddInvoiceBody, Handler, InvoiceDraft } from './generated';

/** Amounts have up to three decimals. As whole thousandths they add and multiply exactly. */
function thousandths(amount: string): bigint {
  const [whole, fraction = ''] = amount.split('.');
  return BigInt(`${whole}${fraction.padEnd(3, '0')}`);
}

export function withTotals(draft: AddInvoiceBody): InvoiceDraft {
  const decimals = currencyDecimals(draft.currency);
  const step = 10n ** BigInt(6 - decimals);
  const minorUnits = (price: string, quantity = '1'): bigint =>
    (thousandths(price) * thousandths(quantity) + step / 2n) / step;
  function text(units: bigint): string {
    const digits = String(units).padStart(decimals + 1, '0');
    return decimals > 0 ? `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}` : digits;
  }

  const subtotal = draft.services.reduce((sum, line) => sum + minorUnits(line.unitPrice, line.quantity), 0n);
  const [tax, discount] = [minorUnits(draft.tax), minorUnits(draft.discount)];
  if (discount > subtotal + tax)
    throw invalid({ discount: { code: 'tooLarge', message: 'is more than the amount due' } });
  return {
    ...draft,
    services: draft.services.map((line, index) => ({
      ...line,
      id: String(index + 1),
      total: text(minorUnits(line.unitPrice, line.quantity)),
    })),
    subtotal: text(subtotal),
    tax: text(tax),
    discount: text(discount),
    total: text(subtotal + tax - discount),
  };
}

export const invoice: Handler<'invoice'> = async ({ store, query }) => {
  const [found] = await store.invoice.find({ where: { id: query.id }, sort: '-$created', limit: 1 });
  return found ?? {};
};

export const addInvoice: Handler<'addInvoice'> = ({ store, body }) => store.invoice.insert(withTotals(body));
