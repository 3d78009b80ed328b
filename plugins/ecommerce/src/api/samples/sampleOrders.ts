import { seededRandom } from '@dashloom/core/api';
import type { OrderDraft, Product } from '../generated';
import { FIRST_REFERENCE } from '../orders';
import { priceOrder } from '../priceOrder';
import { statusEntry } from '../statuses';
import { customers } from './customers';

const HOUR = 3_600_000;
const COUNT = 72;

/** The histories of the newest orders, which between them show every status. Older orders are delivered. */
const recent = [
  [11, 12],
  [10],
  [1],
  [11, 2, 3],
  [14],
  [11, 8],
  [13],
  [10, 2, 3, 4],
  [13, 9],
  [11],
  [11, 2],
  [10, 6],
  [11, 12, 3, 4],
  [1, 2, 3, 4, 5, 7],
];
const delivered = [
  [11, 12, 3, 4, 5],
  [10, 2, 3, 4, 5],
  [11, 2, 3, 4, 5],
];
const methods: Record<number, string> = { 1: 'Check', 10: 'Bank wire', 11: 'PayPal' };

/** From the oldest to the newest, over about six months in which trade picks up. */
export function sampleOrders(products: Product[], currency: string, now: Date): OrderDraft[] {
  const random = seededRandom('orders');
  const upTo = (limit: number): number => Math.floor(random() * limit);
  const pick = <Item>(items: Item[]): Item => items[upTo(items.length)] as Item;

  return Array.from({ length: COUNT }, (_none, index) => {
    const age = COUNT - 1 - index;
    const placed = now.getTime() - (7 + age * 14 + age ** 2 * 0.6 + random() * 5) * HOUR;
    const history = recent[age] ?? pick(delivered);
    const status = history.map((id, step) => statusEntry(id, new Date(placed + step ** 2 * 4 * HOUR)));
    const chosen = new Set(
      Array.from({ length: 2 + upTo(3) }, () => pick(products.slice(0, 4 + upTo(products.length)))),
    );
    const items = [...chosen].map((product) => ({
      product,
      variant: pick(product.variants),
      quantity: 1 + upTo(4),
    }));
    const priced = priceOrder(items, index % 5 === 1 ? 10 : 0, currency);
    const paid = status.find(({ id }) => [2, 9, 12].includes(id));
    const shipped = status.find(({ id }) => id === 4);
    const grams = items.reduce(
      (sum, { product, quantity }) => sum + Math.round((product.weight ?? 0) * 1000) * quantity,
      0,
    );
    const reference = String(FIRST_REFERENCE + index);
    return {
      ...priced,
      id: reference,
      reference,
      date: new Date(placed).toISOString(),
      customer: customers[(age * 4) % customers.length] as OrderDraft['customer'],
      statusId: history.at(-1) as number,
      status: status.toReversed(),
      payment: paid
        ? {
            transactionId: `TX-${1e7 + upTo(9e7)}`,
            amount: priced.total,
            method: methods[history[0] as number] ?? 'Card',
            date: paid.date,
          }
        : null,
      shippingDetails: shipped
        ? [
            {
              tracking: `PK${1e9 + upTo(9e9)}`,
              carrier: pick(['Northway Parcel', 'Swift Courier']),
              weight: grams / 1000,
              fee: 6 + Math.ceil(grams / 1000),
              date: shipped.date,
            },
          ]
        : [],
    };
  });
}
