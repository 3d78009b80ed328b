import { ApiError, assertImage, foldText, type Filter } from '@dashloom/core/api';
import { LARGEST_IMAGE, type ProductFields } from './catalogue';
import { completeProduct } from './completeProduct';
import type { Handler, Product, ProductsQuery } from './generated';
import { Money } from './Money';

export const BY_NAME = 'name';

export function productFilter(
  { category, active, stock }: Pick<ProductsQuery, 'category' | 'active' | 'stock'>,
  lowStock: number,
): Filter<Product> {
  const levels: Record<NonNullable<typeof stock>, Filter<Product>> = {
    in: { $or: [{ quantity: null }, { quantity: { gt: 0 } }] },
    low: { quantity: { gt: 0, lte: lowStock } },
    out: { quantity: { lte: 0 } },
  };
  return {
    ...(stock && levels[stock]),
    categories: category ? { contains: category } : undefined,
    active: active && active === 'yes',
  };
}

export const products: Handler<'products'> = ({ store, query, options }) =>
  store.product.page(query, { where: productFilter(query, options.lowStock), sort: BY_NAME });

export const product: Handler<'product'> = ({ store, query }) => store.product.get(query.productId);

export const categories: Handler<'categories'> = async ({ store }) =>
  [...new Set((await store.product.find()).flatMap((found) => found.categories))].toSorted((a, b) =>
    foldText(a).localeCompare(foldText(b)),
  );

export const saveProduct: Handler<'saveProduct'> = async ({ store, body, options }) => {
  // Checking the body has filled in its defaults.
  const fields = body as ProductFields;
  const money = new Money(options.currency);
  const [before] = body.id ? await store.product.find({ where: { id: body.id } }) : [];
  // A price that was left out has become 0, and must not make the product free.
  const priceTaxExcl = fields.priceTaxExcl || money.withoutTax(fields.priceTaxIncl, fields.taxRate);
  const complete = completeProduct({ ...fields, priceTaxExcl }, money, before);
  return before ? store.product.replace(before.id, complete) : store.product.insert(complete);
};

export const updateProduct: Handler<'updateProduct'> = async ({ store, body, options }) => {
  const before = await store.product.get(body.id);
  return store.product.update(
    body.id,
    completeProduct({ ...before, ...body }, new Money(options.currency), before),
  );
};

export const activateProducts: Handler<'activateProducts'> = async ({ store, body }) => {
  for (const id of body.productIds) await store.product.update(id, { active: true });
};

export const deactivateProducts: Handler<'deactivateProducts'> = async ({ store, body }) => {
  for (const id of body.productIds) await store.product.update(id, { active: false });
};

export const removeProducts: Handler<'removeProducts'> = async ({ store, body }) => {
  for (const id of body.productIds) await store.product.remove(id);
};

export const restoreProducts: Handler<'restoreProducts'> = async ({ store, body }) => {
  for (const id of body.productIds) await store.product.restore(id);
};

export const uploadImage: Handler<'uploadImage'> = async ({ store, body }) => {
  assertImage(body);
  if (body.bytes.length > LARGEST_IMAGE)
    throw new ApiError(413, 'tooLarge', 'The image is larger than the limit of 5 MB.', {
      limit: LARGEST_IMAGE,
    });
  return { id: (await store.blobs.put(body)).id };
};

export const image: Handler<'image'> = ({ store, query }) => store.blobs.get(query.id);
