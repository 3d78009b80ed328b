import { slugOf } from '@dashloom/core/api';
import { blankVariant, type ProductImage, type Variant } from './catalogue';
import type { Product, Seed } from './generated';
import { Money } from './Money';
import { drawing } from './samples/drawing';
import { goods, variantsByGood } from './samples/goods';
import { sampleOrders } from './samples/sampleOrders';

const TAX_RATE = 10;

export const samples: Seed = {
  async once({ store, options: { currency }, now }) {
    const money = new Money(currency);
    const products: Product[] = [];
    for (const [index, [name, category, outline, price, quantity, weight, description]] of goods.entries()) {
      const images: ProductImage[] = [];
      for (const shade of index < 6 ? [0, 1, 2] : [0]) {
        const { id: blobId } = await store.blobs.put(drawing(outline, (20 + index * 67 + shade * 110) % 360));
        images.push({ id: String(shade + 1), type: 'image', blobId, url: '' });
      }
      const sku = `${category.slice(0, 3).toUpperCase()}-${101 + index}`;
      const [option, values = []] = variantsByGood[name] ?? [];
      const variants = values.map((value, at): Variant => ({
        ...blankVariant,
        id: String(at + 1),
        optionValues: [value],
        sku: `${sku}-${value.toUpperCase()}`,
        quantity: quantity / values.length,
      }));
      const side = Math.round(Math.cbrt(weight) * 18);
      products.push(
        await store.product.insert({
          id: String(index + 1),
          name,
          handle: slugOf(name),
          description,
          categories: [category],
          tags: price < 35 ? ['gift'] : ['handmade'],
          images,
          featuredImageId: '1',
          priceTaxExcl: money.withoutTax(price, TAX_RATE),
          priceTaxIncl: money.round(price),
          taxRate: TAX_RATE,
          comparedPrice: index % 5 === 3 ? Math.ceil(price * 1.2) : null,
          quantity,
          sku,
          width: side,
          height: side + 2,
          depth: side,
          weight,
          extraShippingFee: weight > 2 ? 8 : null,
          active: quantity > 0,
          optionNames: option ? [option] : [],
          variants,
        }),
      );
    }
    for (const order of sampleOrders(products, currency, now)) await store.order.insert(order);
  },
};
