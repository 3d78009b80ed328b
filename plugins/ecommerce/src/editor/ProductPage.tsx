import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { useQuery } from '../hooks';
import { RecordView } from '../RecordView';
import { ProductEditor } from './ProductEditor';

export default function ProductPage(): ReactElement {
  const { productId = 'new' } = useParams();
  const isNew = productId === 'new';
  const result = useQuery('product', { query: { productId } }, { enabled: !isNew });
  if (isNew) return <ProductEditor />;
  return (
    <RecordView list="products" result={result}>
      {(product) => <ProductEditor key={product.id} product={product} />}
    </RecordView>
  );
}
