import { pacedMap, writeCsvAsync, writeWorkbook, type TableCell } from '@dashloom/core/api';
import type { Handler, Product } from '../api/generated';
import { BY_NAME, productFilter } from '../api/products';
import { variantRecordId } from './ProductRecord';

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
  Currency: 'currency',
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

type Fields = Partial<Record<(typeof columns)[keyof typeof columns], TableCell>>;

/** As in WooCommerce, a product's row is followed by one for each variant. */
function rowsOf(product: Product, id: number, optionCount: number, currency: string): TableCell[][] {
  const { name, images, featuredImageId, optionNames, variants } = product;
  const rowOf = (fields: Fields, recordId: string, options: TableCell[] = []): TableCell[] => [
    ...Object.values(columns).map((field) => (field === 'currency' ? currency : fields[field])),
    ...Array.from({ length: optionCount * 2 }, (_none, at) => options[at]),
    fields.priceTaxIncl,
    recordId,
  ];
  const type = variants.length > 0 ? 'variable' : 'simple';
  const links = images.flatMap(({ url }) => url || []).join(', ');
  const featured = images.find((image) => image.id === featuredImageId)?.url;
  return [
    rowOf({ ...product, id, type, links, featured }, product.id),
    ...variants.map((variant) =>
      rowOf(
        { ...variant, id: undefined, type: 'variation', parent: `id:${id}`, name },
        variantRecordId(product, variant),
        optionNames.flatMap((option, at) => [option, variant.optionValues[at]]),
      ),
    ),
  ];
}

async function tableOf({
  store,
  query,
  options,
}: Parameters<Handler<'productsExport'>>[0]): Promise<[string[], TableCell[][]]> {
  const { items } = await store.product.page(
    { q: query.q, sort: query.sort },
    { where: productFilter(query, options.lowStock), sort: BY_NAME },
  );
  const optionCount = items.reduce((most, { optionNames }) => Math.max(most, optionNames.length), 0);
  const optionHeaders = Array.from({ length: optionCount }, (_none, index) => [
    `Option ${index + 1} name`,
    `Option ${index + 1} value`,
  ]);
  return [
    [...Object.keys(columns), ...optionHeaders.flat(), 'Price when exported', 'Record ID'],
    (
      await pacedMap(items, (product, index) => rowsOf(product, index + 1, optionCount, options.currency))
    ).flat(),
  ];
}

export const productsExport: Handler<'productsExport'> = async (context) =>
  writeCsvAsync('products.csv', ...(await tableOf(context)));

export const productsExportWorkbook: Handler<'productsExportWorkbook'> = async (context) =>
  writeWorkbook('products.xlsx', ...(await tableOf(context)));
