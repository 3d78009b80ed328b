import { FileRefusal } from '@dashloom/core/transfer';
import type { ProductFields, Variant } from '../api/catalogue';
import type { Money } from '../api/Money';
import type { ProductColumn, ProductRow } from './productColumns';

/** What a row says of a product, or of one variant. */
export type Offer = Omit<Variant, 'id' | 'optionValues'>;

const kilograms = { kg: 1, g: 0.001, grams: 0.001, lb: 0.453_592_37, lbs: 0.453_592_37, oz: 0.028_349_523 };
const centimetres = { cm: 1, mm: 0.1, m: 100, in: 2.54, inches: 2.54, yd: 91.44 };

function figure(
  row: ProductRow,
  field: ProductColumn,
  isPossible = (value: number): boolean => value >= 0 && value <= 1e9,
): number | null {
  const value = row.number(field) ?? null;
  return value === null || isPossible(value) ? value : row.skip('outOfRange', row.all(field)[0]);
}

function amount(row: ProductRow, field: ProductColumn, money: Money): number | null {
  const value = figure(row, field);
  if (value === null) return null;
  if (money.round(value) !== value)
    row.note('rounded', { text: row.text(field), amount: money.round(value) });
  return money.round(value);
}

const converted = (value: number | null, factor: number): number | null =>
  value === null || factor === 1 ? value : Number((value * factor).toFixed(4));

/** In our unit, from the one that ends the column's header, as in "Weight (lbs)". */
function measure(row: ProductRow, field: ProductColumn, units: Record<string, number>): number | null {
  const value = figure(row, field);
  const header = row.all(field)[0]?.header ?? '';
  const [, bracketed, bare] = /[([]\s*(.*?)\.?\s*[)\]]$|[\s_](\p{L}+)$/u.exec(header.toLowerCase()) ?? [];
  const factor = Object.entries(units).find(([unit]) => unit === (bracketed ?? bare))?.[1];
  if (value !== null && bracketed && !factor)
    throw new FileRefusal({
      code: 'unknownUnit',
      values: {
        header,
        units: Object.keys(units)
          .map((unit) => `(${unit})`)
          .join(', '),
      },
    });
  return converted(value, factor ?? 1);
}

export function readOffer(row: ProductRow, money: Money): Offer {
  const [net, gross, sale, compared] = (
    ['priceTaxExcl', 'priceTaxIncl', 'salePrice', 'comparedPrice'] as const
  ).map((field) => amount(row, field, money));
  const isSoldOut = /^(0([.,]0+)?|no|false)$/i.test(row.text('inStock'));
  return {
    sku: row.text('sku'),
    priceTaxExcl: sale ?? net ?? null,
    priceTaxIncl: sale === null ? (gross ?? null) : null,
    comparedPrice: compared ?? (sale === null ? null : (net ?? null)),
    quantity: figure(row, 'quantity', Number.isInteger) ?? (isSoldOut ? 0 : null),
    weight: measure(row, 'weight', kilograms) ?? converted(figure(row, 'grams'), kilograms.g),
  };
}

export function readShipping(
  row: ProductRow,
  money: Money,
): Pick<ProductFields, 'width' | 'height' | 'depth' | 'extraShippingFee'> {
  return {
    width: measure(row, 'width', centimetres),
    height: measure(row, 'height', centimetres),
    depth: measure(row, 'depth', centimetres),
    extraShippingFee: amount(row, 'extraShippingFee', money),
  };
}

/** The row's rate, or else the roundest that its two prices show. With neither, no tax is made up. */
export function readTaxRate(
  row: ProductRow,
  { priceTaxExcl: net, priceTaxIncl: gross }: Offer,
  money: Money,
): number {
  const given = figure(row, 'taxRate', (rate) => rate >= 0 && rate <= 100);
  if (!net || gross === null) return given ?? 0;
  const fits = (rate: number): boolean =>
    money.withTax(net, rate) === gross || money.withoutTax(gross, rate) === net;
  const shown =
    gross >= net && gross <= net * 2
      ? [0, 1, 2, 3, 4].map((decimals) => Number(((gross / net - 1) * 100).toFixed(decimals)))
      : [];
  const rate = given ?? shown.find(fits) ?? 0;
  if (!fits(rate)) row.note('taxRedone', { amount: money.withTax(net, rate) });
  return rate;
}
