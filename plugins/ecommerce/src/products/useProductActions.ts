import { useTranslation } from 'react-i18next';
import { useCalls } from '../hooks';

/** Each offers Undo, and resolves to whether the change was stored. */
export interface ProductActions {
  setActive: (productIds: string[], active: boolean) => Promise<boolean>;
  remove: (productIds: string[]) => Promise<boolean>;
}

const callFor = (active: boolean): 'activateProducts' | 'deactivateProducts' =>
  active ? 'activateProducts' : 'deactivateProducts';

export function useProductActions(): ProductActions {
  const { t } = useTranslation();
  const { act, call } = useCalls();
  return {
    setActive: (productIds, active) =>
      act(
        callFor(active),
        { body: { productIds } },
        {
          preview: {
            products: (page) => ({
              ...page,
              items: page.items.map((item) => (productIds.includes(item.id) ? { ...item, active } : item)),
            }),
          },
          message: t(active ? 'products.activated' : 'products.deactivated', { count: productIds.length }),
          undo: () => call(callFor(!active), { body: { productIds } }),
        },
      ),
    remove: (productIds) =>
      act(
        'removeProducts',
        { body: { productIds } },
        {
          preview: {
            products: (page) => ({ ...page, items: page.items.filter(({ id }) => !productIds.includes(id)) }),
          },
          message: t('products.deleted', { count: productIds.length }),
          undo: () => call('restoreProducts', { body: { productIds } }),
        },
      ),
  };
}
