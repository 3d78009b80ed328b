import type { ImportHandler } from '@dashloom/core/transfer';
import type { ProductFields } from '../api/catalogue';
import { completeProduct } from '../api/completeProduct';
import type { Api } from '../api/generated';
import { Money } from '../api/Money';

/** A SKU names a product whatever it is called. Variants carry the SKUs of some, so those go by their handle. */
const keyOf = ({ sku, handle, name }: ProductFields): string => JSON.stringify(sku ? [sku] : [handle, name]);

const storeProducts: ImportHandler<Api, ProductFields> = async ({ store, options }) => {
  const money = new Money(options.currency);
  return {
    keyOf,
    storedKeys: (await store.product.find()).map(keyOf),
    async add(record, id) {
      // The store checks the shape, which the plugin's own rules rely on.
      const stored = await store.product.insert({ ...record, id });
      const complete = completeProduct(stored, money);
      if (JSON.stringify(complete) !== JSON.stringify(stored)) await store.product.update(id, complete);
    },
  };
};

export default storeProducts;
