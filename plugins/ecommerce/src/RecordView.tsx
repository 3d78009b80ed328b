import {
  BackLink,
  PageLayout,
  QueryView,
  useListAddress,
  useRouteAddress,
  type QueryResult,
} from '@dashloom/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface RecordViewProps<Item> {
  list: 'products' | 'orders';
  result: QueryResult<Item>;
  children: (item: Item) => ReactNode;
}

/** A record's page or, while it loads or if it is missing, a page that still leads back to its list. */
export function RecordView<Item>({ list, result, children }: RecordViewProps<Item>): ReactNode {
  const { t } = useTranslation();
  const address = useListAddress(useRouteAddress()(list));
  if (result.data) return children(result.data);
  return (
    <PageLayout
      variant="carded"
      title={t('title')}
      subtitle={<BackLink to={address} title={t(`${list}.title`)} />}
    >
      <QueryView result={result} rows={6}>
        {children}
      </QueryView>
    </PageLayout>
  );
}
