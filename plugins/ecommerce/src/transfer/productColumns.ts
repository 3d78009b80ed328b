import type { SheetField, SheetRow } from '@dashloom/core/transfer';

const numbers = (...headers: (string | RegExp)[]): SheetField => ({ type: 'number', headers });

/** What Shopify, WooCommerce and people call each field, in English, Turkish and Arabic. */
export const productColumns = {
  name: {
    headers: [
      'Title',
      'Product name',
      'Name',
      'Product title',
      'Item name',
      'Product',
      'Item',
      'Ürün adı',
      'Ürün',
      'İsim',
      'Ad',
      'اسم المنتج',
      'الاسم',
      'المنتج',
    ],
  },
  handle: { headers: ['URL handle', 'Slug'] },
  sku: {
    headers: [
      'Variant SKU',
      'Product code',
      'Item number',
      'Article number',
      'Code',
      'Stok kodu',
      'Ürün kodu',
      'رمز المنتج',
    ],
  },
  description: { headers: ['Body (HTML)', 'Body', 'Product description', 'Açıklama', 'الوصف'] },
  plainDescription: {},
  shortDescription: { headers: ['Kısa açıklama'] },
  categories: { headers: ['Category', 'Kategoriler', 'Kategori', 'الفئات', 'الفئة'] },
  // Shopify's categories have commas in their names.
  productCategory: { title: 'fields.category' },
  tags: { headers: ['Etiketler', 'الوسوم'] },
  active: {
    headers: ['Published', 'Published on online store', 'Enabled', 'Yayımlanmış', 'Aktif', 'Etkin', 'نشط'],
  },
  status: {},
  priceTaxExcl: numbers(
    'Variant Price',
    'Regular price',
    /^price(without|excl?(uding)?)(tax|vat)$/,
    'Net price',
    'Price',
    'Unit price',
    'Normal fiyat',
    'Fiyat',
    'السعر',
  ),
  priceTaxIncl: numbers(
    /^price(with|incl?(uding)?)(tax|vat)$/,
    'Gross price',
    'KDV dahil fiyat',
    'السعر مع الضريبة',
  ),
  salePrice: numbers('İndirimli satış fiyatı', 'İndirimli fiyat', 'سعر التخفيض'),
  comparedPrice: numbers('Variant Compare At Price', 'Compare-at price'),
  taxRate: numbers('VAT rate', 'KDV oranı', 'نسبة الضريبة'),
  quantity: numbers(
    'Variant Inventory Qty',
    'Inventory quantity',
    'Stock',
    'Stock quantity',
    'Qty',
    'Inventory',
    'Stok',
    'Adet',
    'الكمية',
    'المخزون',
  ),
  inStock: { headers: ['Stokta?'] },
  weight: numbers(/^weight(kg|g|lbs?|oz)$/, 'Ağırlık', 'الوزن'),
  grams: numbers('Variant Grams', 'Weight value (grams)'),
  width: numbers(/^width([cm]?m|in)$/, 'Genişlik', 'العرض'),
  height: numbers(/^height([cm]?m|in)$/, 'Yükseklik', 'الارتفاع'),
  depth: numbers(/^(depth|length)([cm]?m|in)$/, 'Length', 'Derinlik', 'Uzunluk', 'العمق'),
  extraShippingFee: numbers('Shipping fee'),
  images: {
    many: true,
    headers: ['Image Src', 'Product image URL', /^image(url)?\d*$/, 'Görseller', 'الصور'],
  },
  imagePosition: numbers(),
  variantImage: { headers: ['Variant image URL'] },
  featuredImage: { title: 'fields.featuredImageId' },
  optionName: { many: true, headers: [/^(option|attribute)\d+name$/] },
  optionValue: { many: true, headers: [/^(option|attribute)\d+values?$/] },
  type: { headers: ['Product type', 'Tür'] },
  id: { headers: ['Kimlik'] },
  parent: { headers: ['Ebeveyn'] },
} satisfies Record<string, SheetField>;

export type ProductColumn = keyof typeof productColumns;
export type ProductRow = SheetRow<ProductColumn>;
