import { testPlugin, type TestClient, type TestOptions } from '@dashloom/core/testing';
import type { Api, NewOrder, Order, Product, ProductDraft } from '../generated';
import { customers } from '../samples/customers';

export interface Shop extends TestClient<Api> {
  save: (body: ProductDraft) => Promise<Product>;
  place: (products: NewOrder['products'], more?: Partial<NewOrder>) => Promise<Order>;
}

/** An empty shop, as a member of staff sees it. */
export async function openShop(options: TestOptions<Api> = {}): Promise<Shop> {
  const { staff } = await testPlugin<Api>(new URL('../../../plugin.json', import.meta.url), {
    samples: false,
    ...options,
  });
  return {
    ...staff,
    save: (body) => staff.call('saveProduct', { body }),
    place: (products, more) =>
      staff.call('placeOrder', { body: { customer: customers[0] as Order['customer'], products, ...more } }),
  };
}
