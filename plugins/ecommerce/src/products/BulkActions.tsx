import { ActionButton } from '@dashloom/core';
import bin from 'dashloom:icon/delete';
import shown from 'dashloom:icon/visibility';
import hidden from 'dashloom:icon/visibility_off';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Product } from '../api/generated';
import { useProductActions } from './useProductActions';

export function BulkActions({ products }: { products: Product[] }): ReactElement {
  const { t } = useTranslation();
  const { setActive, remove } = useProductActions();
  return (
    <>
      {[true, false].map((active) => {
        // Only those that change are named, so that Undo leaves the others as they were.
        const ids = products.filter((product) => product.active !== active).map(({ id }) => id);
        const label = t(active ? 'products.activate' : 'products.deactivate');
        return (
          <ActionButton
            key={label}
            label={label}
            icon={active ? shown : hidden}
            disabled={ids.length === 0}
            onClick={() => void setActive(ids, active)}
          />
        );
      })}
      <ActionButton
        label={t('common.delete')}
        icon={bin}
        onClick={() => void remove(products.map(({ id }) => id))}
      />
    </>
  );
}
