import type { Product } from '../api/generated';

/** The editor's tabs, and the fields on each. */
export const sectionFields = {
  basics: ['name', 'description', 'categories', 'tags', 'handle', 'active'],
  images: ['images', 'featuredImageId'],
  pricing: ['priceTaxExcl', 'priceTaxIncl', 'taxRate', 'comparedPrice'],
  inventory: ['sku', 'quantity'],
  shipping: ['width', 'height', 'depth', 'weight', 'extraShippingFee'],
  variants: ['optionNames', 'variants'],
} satisfies Record<string, (keyof Product)[]>;

export type Section = keyof typeof sectionFields;

export const sections = Object.keys(sectionFields) as Section[];
