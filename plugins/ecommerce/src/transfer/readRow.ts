import type { ProductFields } from '../api/catalogue';
import type { Money } from '../api/Money';
import type { ProductColumn, ProductRow } from './productColumns';
import { readDescription } from './readDescription';
import { readOffer, readShipping, readTaxRate, type Offer } from './readFigures';

/** A row by itself, before it is known which rows make up one product. */
export interface Entry {
  /** WooCommerce's rows, and ours, are each a product or a variation. Shopify's first row can be both. */
  isTyped: boolean;
  id: string;
  /** A variation's product, as its SKU or as "id:" and its id. */
  parent: string | undefined;
  details: Omit<ProductFields, keyof Offer | 'images' | 'featuredImageId' | 'optionNames' | 'variants'>;
  offer: Offer;
  options: { name: string; value: string }[];
  links: { url: string; position: number }[];
  featured: string;
}

const wooType = /^(simple|variable|variation|grouped|external)(,|$)/i;
const LAST = Number.MAX_SAFE_INTEGER;

function readLinks(row: ProductRow, field: ProductColumn, position: number): Entry['links'] {
  // An address may hold commas of its own.
  const texts = row
    .all(field)
    .flatMap(({ text }) => text.split(/[,;|]?\s+(?=https?:)|[;|](?=https?:)|,(?=https?:)|,\s+/i));
  return texts.filter(Boolean).flatMap((text) => {
    const url = text.replace(/^https?:/i, (scheme) => scheme.toLowerCase());
    if (/^https?:\/\/.+$/.test(url)) return [{ url, position }];
    row.note('notLink', { text });
    return [];
  });
}

/** Some tools save every number with a fraction, so that 10 becomes 10.0. */
const whole = (text: string): string => text.replace(/^([-−–]?\d+)[.,]0+$/, '$1');

function readActive(row: ProductRow): boolean {
  if (/^(draft|archived|inactive|disabled|hidden)$/i.test(row.text('status'))) return false;
  const published = whole(row.text('active'));
  // WooCommerce's drafts are -1, and its products pending review are 2.
  return /^[-−–]?[012]$/.test(published) ? published === '1' : (row.boolean('active') ?? true);
}

export function readRow(row: ProductRow, money: Money): Entry {
  const type = row.text('type');
  const kind = wooType.exec(type)?.[1]?.toLowerCase();
  const offer = readOffer(row, money);
  const names = row.all('optionName');
  const options = row
    .all('optionValue')
    .map(({ text }, index) => ({ name: names[index]?.text ?? '', value: text }));
  return {
    isTyped: !!kind || row.has('parent'),
    id: whole(row.text('id')),
    parent: row.text('parent') || (kind === 'variation' ? '' : undefined),
    details: {
      name: row.text('name'),
      handle: row.text('handle'),
      description: readDescription(row, !!kind),
      // Shopify's types are the shop's own categories.
      categories: [
        ...new Set([kind ? '' : type, row.text('productCategory'), ...row.list('categories')]),
      ].filter(Boolean),
      tags: row.list('tags'),
      active: readActive(row),
      taxRate: readTaxRate(row, offer, money),
      ...readShipping(row, money),
    },
    offer,
    // Shopify gives a product without variants this one.
    options: options.filter(({ value }) => !!kind || value !== 'Default Title'),
    links: [
      ...readLinks(row, 'images', row.number('imagePosition') ?? LAST),
      ...readLinks(row, 'variantImage', LAST),
    ],
    featured: row.text('featuredImage'),
  };
}
