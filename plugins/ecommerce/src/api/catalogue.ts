import type { Product } from './generated';

export type ProductFields = Omit<Product, 'id' | 'version'>;
export type Variant = Product['variants'][number];
export type ProductImage = Product['images'][number];

export const LARGEST_IMAGE = 5 * 2 ** 20;
export const MOST_OPTIONS = 10;

export const blankVariant = {
  sku: '',
  priceTaxExcl: null,
  priceTaxIncl: null,
  comparedPrice: null,
  quantity: null,
  weight: null,
};

export const variantName = ({ optionValues }: Variant): string => optionValues.filter(Boolean).join(' / ');

/** The upload that stands for a product. A featured image that is only a link gives way to one that can be shown. */
export function pictureOf({ images, featuredImageId }: ProductFields): string | null {
  const uploads = images.filter(({ blobId }) => blobId);
  return (uploads.find(({ id }) => id === featuredImageId) ?? uploads[0])?.blobId ?? null;
}

/** The sum of the variants' quantities, if any has one. */
export function variantStock(variants: Variant[]): number | undefined {
  const counted = variants.map(({ quantity }) => quantity).filter((quantity) => typeof quantity === 'number');
  return counted.length > 0 ? counted.reduce((sum, quantity) => sum + quantity) : undefined;
}
