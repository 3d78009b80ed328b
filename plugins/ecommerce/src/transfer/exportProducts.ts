import { writeCsv } from '@dashloom/core/api';
import type { Handler, Product } from '../api/generated';
import { BY_NAME, productFilter } from '../api/products';

type Cell = Parameters<typeof writeCsv>[2][number][number];

const columns = {
  ID: 'id',
  Type: 'type',
  Parent: 'parent',
  Name: 'name',
  Handle: 'handle',
  SKU: 'sku',
  Active: 'active',
  'Price without tax': 'priceTaxExcl',
  'Price with tax': 'priceTaxIncl',
  'Tax rate': 'taxRate',
  'Compared price': 'comparedPrice',
  Quantity: 'quantity',
  Categories: 'categories',
  Tags: 'tags',
  'Plain description': 'description',
  'Weight (kg)': 'weight',
  'Width (cm)': 'width',
  'Height (cm)': 'height',
  'Depth (cm)': 'depth',
  'Extra shipping fee': 'extraShippingFee',
  Images: 'links',
  'Featured image': 'featured',
} as const;

const cellsOf = (fields: Partial<Record<(typeof columns)[keyof typeof columns], Cell>>): Cell[] =>
  Object.values(columns).map((field) => fields[field]);

/** As in WooCommerce, a product's row is followed by one for each variant. */
function rowsOf(product: Product, index: number): Cell[][] {
  const { name, images, featuredImageId, optionNames, variants } = product;
  const id = index + 1;
  const links = images.flatMap(({ url }) => url || []).join(', ');
  const featured = images.find((image) => image.id === featuredImageId)?.url;
  return [
    cellsOf({ ...product, id, type: variants.length > 0 ? 'variable' : 'simple', links, featured }),
    ...variants.map((variant) => [
      ...cellsOf({ ...variant, id: undefined, type: 'variation', parent: `id:${id}`, name }),
      ...optionNames.flatMap((option, at) => [option, variant.optionValues[at]]),
    ]),
  ];
}

export const exportProducts: Handler<'exportProducts'> = async ({ store, query, options }) => {
  const { items } = await store.product.page(
    { q: query.q, sort: query.sort },
    { where: productFilter(query, options.lowStock), sort: BY_NAME },
  );
  const optionCount = items.reduce((most, { optionNames }) => Math.max(most, optionNames.length), 0);
  const optionHeaders = Array.from({ length: optionCount }, (_none, index) => [
    `Option ${index + 1} name`,
    `Option ${index + 1} value`,
  ]);
  const headers = [...Object.keys(columns), ...optionHeaders.flat()];
  return writeCsv(
    'products.csv',
    headers,
    items.flatMap(rowsOf).map((cells) => headers.map((_header, at) => cells[at])),
  );
};
