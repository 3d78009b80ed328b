import type { Remark } from '@dashloom/core/transfer';
import { blankVariant, type ProductFields, type ProductImage, type Variant } from '../api/catalogue';
import type { Family, PlacedEntry } from './groupRows';
import type { Entry } from './readRow';

const hasValues = ({ options }: Entry): boolean => options.some(({ value }) => value);
const priceOf = ({ priceTaxExcl, priceTaxIncl }: Entry['offer']): number =>
  priceTaxExcl ?? priceTaxIncl ?? Infinity;
const isVariant = (entry: Entry): boolean =>
  entry.parent !== undefined || hasValues(entry) || !!entry.offer.sku || priceOf(entry.offer) < Infinity;

function variantsOf(
  rows: PlacedEntry[],
  head: Entry,
): Pick<ProductFields, 'optionNames' | 'variants'> & { skipped: Remark[] } {
  // Shopify names the options on the first row alone.
  const chosen = rows.map(
    ({ record }) =>
      new Map(
        record.options.flatMap(({ name, value }, index) =>
          name || value ? [[name || head.options[index]?.name || `#${index + 1}`, value] as const] : [],
        ),
      ),
  );
  const optionNames = [...new Set(chosen.flatMap((values) => [...values.keys()]))];
  const variants = new Map<string, Variant>();
  const skipped: Remark[] = [];
  for (const [index, { at, record }] of rows.entries()) {
    const optionValues = optionNames.map((name) => chosen[index]?.get(name) ?? '');
    const key = JSON.stringify(optionValues);
    const isTwin = variants.has(key) || (record.parent === undefined && !hasValues(record));
    if (isTwin) skipped.push({ at, code: 'sameVariant', values: { name: head.details.name } });
    else variants.set(key, { id: String(variants.size + 1), optionValues, ...record.offer });
  }
  return { optionNames, variants: [...variants.values()], skipped };
}

function imagesOf(rows: PlacedEntry[]): ProductImage[] {
  const links = rows.flatMap(({ record }) => record.links).toSorted((a, b) => a.position - b.position);
  return [...new Set(links.map(({ url }) => url))].map((url, index) => ({
    id: String(index + 1),
    type: 'image',
    blobId: null,
    url,
  }));
}

/** One product of its rows. Without a price of its own, it takes that of its cheapest variant. */
export function joinFamily({ head, rest }: Family): { product: ProductFields; skipped: Remark[] } {
  const { isTyped, details, offer, featured } = head.record;
  const isHeadVariant = !isTyped && hasValues(head.record);
  const variantRows = [...(isHeadVariant ? [head] : []), ...rest.filter(({ record }) => isVariant(record))];
  const { skipped, ...forms } = variantsOf(variantRows, head.record);
  const own = isHeadVariant ? { ...blankVariant, weight: offer.weight } : offer;
  const [cheapest = own] =
    priceOf(own) < Infinity ? [] : forms.variants.toSorted((a, b) => priceOf(a) - priceOf(b));
  const { priceTaxExcl, priceTaxIncl, comparedPrice } = cheapest;
  const images = imagesOf([head, ...rest]);
  const featuredImageId = images.find(({ url }) => url === featured)?.id ?? null;
  // A price that is still null follows from the other once the product is completed.
  const prices = {
    priceTaxExcl: priceTaxIncl === null ? (priceTaxExcl ?? 0) : priceTaxExcl,
    priceTaxIncl,
    comparedPrice,
  };
  return {
    product: { ...details, ...own, ...prices, ...forms, images, featuredImageId } as ProductFields,
    skipped,
  };
}
