import { ApiError, invalid, notFound } from '@dashloom/core/api';
import type { Handler, NewOrder } from './generated';
import { NEWEST_FIRST, orderFilter } from './orderFilter';
import { priceOrder, type OrderedItem } from './priceOrder';
import { statusEntry } from './statuses';

type Store = Parameters<Handler<'order'>>[0]['store'];

export const FIRST_REFERENCE = 1001;

export const orders: Handler<'orders'> = ({ store, query, timeZone }) =>
  store.order.page(query, { where: orderFilter(query, timeZone), sort: NEWEST_FIRST });

export const order: Handler<'order'> = ({ store, query }) => store.order.get(query.orderId);

const isTaken = async (store: Store, reference: string): Promise<boolean> =>
  (await store.order.count({ where: { reference } })) > 0;

async function nextReference(store: Store): Promise<string> {
  let number = FIRST_REFERENCE + (await store.order.count());
  while (await isTaken(store, String(number))) number++;
  return String(number);
}

async function itemsOf(store: Store, lines: NewOrder['products']): Promise<OrderedItem[]> {
  const items: OrderedItem[] = [];
  for (const [index, { id, variantId, quantity }] of lines.entries()) {
    const product = await store.product.get(id);
    const variant = product.variants.find((candidate) => candidate.id === variantId);
    if (variantId !== undefined && !variant) throw notFound('variant', variantId);
    if (product.variants.length > 0 && !variant)
      throw invalid({
        [`products.${index}.variantId`]: {
          code: 'required',
          message: 'is required for a product with variants',
        },
      });
    items.push({ product, variant, quantity });
  }
  return items;
}

export const placeOrder: Handler<'placeOrder'> = async ({ store, body, options, now }) => {
  const {
    reference = await nextReference(store),
    customer,
    statusId = 1,
    payment = null,
    shippingDetails = [],
  } = body;
  // A storefront that sends an order again, not having heard the reply, must not double it.
  if (await isTaken(store, reference))
    throw new ApiError(409, 'duplicate', `The order "${reference}" already exists.`);
  const date = new Date(body.date ?? now);
  if (Number.isNaN(date.getTime()))
    throw invalid({ date: { code: 'date-time', message: 'is not a date and time' } });
  return store.order.insert({
    ...priceOrder(await itemsOf(store, body.products), body.discount ?? 0, options.currency),
    reference,
    date: date.toISOString(),
    customer,
    statusId,
    status: [statusEntry(statusId, date)],
    payment,
    shippingDetails,
  });
};

export const changeStatus: Handler<'changeStatus'> = async ({ store, body, options, now }) => {
  const before = await store.order.get(body.orderId);
  const { statusId, version = before.version, payment = before.payment, shippingDetails = [] } = body;
  // A stale version is the store's to refuse, as the better explanation.
  if (version === before.version && !options.transitions[before.statusId]?.includes(statusId))
    throw new ApiError(
      409,
      'transition',
      `An order cannot go from status ${before.statusId} to ${statusId}.`,
    );
  return store.order.update(before.id, {
    version,
    statusId,
    status: [statusEntry(statusId, now), ...before.status],
    payment,
    shippingDetails: [...before.shippingDetails, ...shippingDetails],
  });
};
