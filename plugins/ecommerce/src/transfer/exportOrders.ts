import { dateIn, pacedMap, writeCsvAsync, writeWorkbook, type TableCell } from '@dashloom/core/api';
import type { Handler, Order } from '../api/generated';
import { NEWEST_FIRST, orderFilter } from '../api/orderFilter';
import { refundedAmount } from '../api/payments';
import { customerName } from '../customerName';

const lineText = ({ quantity, name, variant }: Order['products'][number]): string =>
  `${quantity} × ${name}${variant && ` (${variant})`}`;

/** One row for each order, so that a column's sum is right. */
async function tableOf({
  store,
  query,
  timeZone,
}: Parameters<Handler<'ordersExport'>>[0]): Promise<[string[], TableCell[][]]> {
  const { items } = await store.order.page(
    { q: query.q, sort: query.sort },
    { where: orderFilter(query, timeZone), sort: NEWEST_FIRST },
  );
  const columns: Record<string, (order: Order) => TableCell> = {
    Reference: ({ reference }) => reference,
    Date: ({ date }) => ({ date: dateIn(new Date(date), timeZone) }),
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
    Refunded: refundedAmount,
  };
  return [
    Object.keys(columns),
    await pacedMap(items, (order) => Object.values(columns).map((cellOf) => cellOf(order))),
  ];
}

export const ordersExport: Handler<'ordersExport'> = async (context) =>
  writeCsvAsync('orders.csv', ...(await tableOf(context)));

export const ordersExportWorkbook: Handler<'ordersExportWorkbook'> = async (context) =>
  writeWorkbook('orders.xlsx', ...(await tableOf(context)));
