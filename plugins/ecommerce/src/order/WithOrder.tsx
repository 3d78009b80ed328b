import type { ReactElement, ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { Order } from '../api/generated';
import { useQuery } from '../hooks';
import { RecordView } from '../RecordView';

/** Loads the order that the address names. */
export function WithOrder({ children }: { children: (order: Order) => ReactNode }): ReactElement {
  const { orderId = '' } = useParams();
  return (
    <RecordView list="orders" result={useQuery('order', { query: { orderId } })}>
      {children}
    </RecordView>
  );
}
