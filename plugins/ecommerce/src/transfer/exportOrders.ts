import { dateIn, writeCsv } from '@dashloom/core/api';
import type { Handler, Order } from '../api/generated';
import { NEWEST_FIRST, orderFilter } from '../api/orderFilter';
import { customerName } from '../customerName';

const lineText = ({ quantity, name, variant }: Order['products'][number]): string =>
  `${quantity} × ${name}${variant && ` (${variant})`}`;

/** One row for each order, so that a column's sum is right. */
export const exportOrders: Handler<'exportOrders'> = async ({ store, query, timeZone }) => {
  const { items } = await store.order.page(
    { q: query.q, sort: query.sort },
    { where: orderFilter(query, timeZone), sort: NEWEST_FIRST },
  );
  const columns: Record<string, (order: Order) => string | number | undefined> = {
    Reference: ({ reference }) => reference,
    Date: ({ date }) => dateIn(new Date(date), timeZone),
    Status: ({ status }) => status[0]?.name,
    Customer: ({ customer }) => customerName(customer),
    Company: ({ customer }) => customer.company,
    Email: ({ customer }) => customer.email,
    Phone: ({ customer }) => customer.phone,
    'Invoice address': ({ customer }) => customer.invoiceAddress.address,
    'Shipping address': ({ customer }) => customer.shippingAddress.address,
    Products: ({ products }) => products.map(lineText).join('; '),
    Currency: ({ currency }) => currency,
    Subtotal: ({ subtotal }) => subtotal,
    Tax: ({ tax }) => tax,
    Discount: ({ discount }) => discount,
    Total: ({ total }) => total,
    'Payment method': ({ payment }) => payment?.method,
    Transaction: ({ payment }) => payment?.transactionId,
    Tracking: ({ shippingDetails }) =>
      shippingDetails.map(({ carrier, tracking }) => `${carrier} ${tracking}`).join('; '),
  };
  return writeCsv(
    'orders.csv',
    Object.keys(columns),
    items.map((order) => Object.values(columns).map((cellOf) => cellOf(order))),
  );
};
