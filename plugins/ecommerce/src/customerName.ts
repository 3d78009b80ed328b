import type { Order } from './api/generated';

export const customerName = ({ firstName, lastName, company, email }: Order['customer']): string =>
  `${firstName} ${lastName}`.trim() || company || email;
