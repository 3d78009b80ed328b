// Generated from this plugin's manifest by `dashloom types`. Do not edit.
import type * as core from '@dashloom/core/api';

export interface Place {
  address: string;
  lat?: number;
  lng?: number;
}

export interface Customer {
  id: string;
  firstName: string;
  lastName: string;
  avatar: string | null;
  company: string;
  jobTitle: string;
  email: string;
  phone: string;
  invoiceAddress: Place;
  shippingAddress: Place;
}

export interface Payment {
  transactionId: string;
  amount: number;
  method: string;
  date: string;
}

export interface Shipment {
  tracking: string;
  carrier: string;
  /**
   * In kilograms.
   */
  weight: number;
  /**
   * What the carrier charged the shop. It is no part of the order's total.
   */
  fee: number;
  date: string;
}

export interface SomeProducts {
  productIds: string[];
}

export interface NewOrder {
  /**
   * The next free number by default.
   */
  reference?: string;
  /**
   * Now by default.
   */
  date?: string;
  /**
   * 1 by default.
   */
  statusId?: number;
  customer: Customer;
  /**
   * @minItems 1
   * @maxItems 1000
   */
  products: {
    id: string;
    variantId?: string;
    quantity: number;
  }[];
  discount?: number;
  payment?: Payment;
  shippingDetails?: Shipment[];
}

export interface ProductsQuery extends core.ListQuery {
  category?: string;
  active?: 'yes' | 'no';
  stock?: 'in' | 'low' | 'out';
}

export interface ProductQuery {
  productId: string;
}

export type CategoriesReply = string[];

export interface UploadImageReply {
  id: string;
}

export interface ImageQuery {
  id: string;
}

export interface OrdersQuery extends core.ListQuery {
  /**
   * A status from 1 to 14, or "paid" for those that count as revenue.
   */
  status?: string;
  /**
   * The first day, in the caller's time zone.
   */
  from?: string;
  /**
   * The last day.
   */
  to?: string;
  productId?: string;
}

export interface OrderQuery {
  orderId: string;
}

export interface ExportProductsQuery {
  category?: string;
  active?: 'yes' | 'no';
  stock?: 'in' | 'low' | 'out';
  q?: string;
  sort?: string;
}

export interface ExportOrdersQuery {
  status?: string;
  from?: string;
  to?: string;
  productId?: string;
  q?: string;
  sort?: string;
}

export interface ChangeStatusBody {
  orderId: string;
  statusId: number;
  version?: number;
  payment?: Payment;
  shippingDetails?: Shipment[];
}

export interface RevenueReply {
  from: string;
  total: number;
  count: number;
  months: {
    month: string;
    total: number;
  }[];
}

export interface BestSellersReply {
  from: string;
  products: {
    id: string;
    name: string;
    image: string | null;
    quantity: number;
    /**
     * With tax, before discounts.
     */
    total: number;
  }[];
}

export interface Product {
  id: string;
  name: string;
  /**
   * The name in addresses. An empty one is made from the name.
   */
  handle: string;
  /**
   * Plain text.
   */
  description: string;
  /**
   * @maxItems 250
   */
  categories: string[];
  /**
   * @maxItems 250
   */
  tags: string[];
  /**
   * The id of one of the images: the first, unless another is named.
   */
  featuredImageId: string | null;
  /**
   * @maxItems 250
   */
  images: {
    id: string;
    type: 'image';
    /**
     * An uploaded image.
     */
    blobId: string | null;
    /**
     * An image that is kept elsewhere. It is only a link, and is never fetched.
     */
    url: string;
  }[];
  priceTaxExcl: number;
  priceTaxIncl: number;
  /**
   * In percent.
   */
  taxRate: number;
  /**
   * The price before a reduction.
   */
  comparedPrice: number | null;
  /**
   * Null where stock is not tracked. Where variants have quantities, it is their sum.
   */
  quantity: number | null;
  sku: string;
  /**
   * In centimetres.
   */
  width: number | null;
  /**
   * In centimetres.
   */
  height: number | null;
  /**
   * In centimetres.
   */
  depth: number | null;
  /**
   * In kilograms.
   */
  weight: number | null;
  extraShippingFee: number | null;
  active: boolean;
  /**
   * What the variants differ in, such as Size and Colour.
   *
   * @maxItems 10
   */
  optionNames: string[];
  /**
   * @maxItems 2048
   */
  variants: {
    id: string;
    /**
     * One for each of the product's `optionNames`.
     *
     * @maxItems 10
     */
    optionValues: string[];
    sku: string;
    /**
     * Null for the product's price.
     */
    priceTaxExcl: number | null;
    priceTaxIncl: number | null;
    comparedPrice: number | null;
    /**
     * Null where stock is not tracked.
     */
    quantity: number | null;
    /**
     * In kilograms. Null for the product's.
     */
    weight: number | null;
  }[];
  version: number;
}

export type ProductDraft = Pick<Product, 'name'> & Partial<Product>;

export type ProductPatch = Pick<Product, 'id'> & Partial<Product>;

export interface Order {
  id: string;
  reference: string;
  date: string;
  currency: string;
  /**
   * The sum of the lines' totals.
   */
  subtotal: number;
  tax: number;
  discount: number;
  /**
   * subtotal + tax - discount.
   */
  total: number;
  customer: Customer;
  /**
   * @minItems 1
   */
  products: {
    /**
     * The product's.
     */
    id: string;
    name: string;
    /**
     * The variant's values, or empty.
     */
    variant: string;
    sku: string;
    /**
     * Of one, without tax.
     */
    price: number;
    quantity: number;
    /**
     * price times quantity.
     */
    total: number;
    taxRate: number;
    tax: number;
    /**
     * The blob id of the product's image, which stays the product's own.
     */
    image: string | null;
  }[];
  /**
   * The history, the newest first.
   *
   * @minItems 1
   */
  status: {
    id: number;
    name: string;
    color: string;
    date: string;
  }[];
  payment: Payment | null;
  shippingDetails: Shipment[];
  /**
   * The current status.
   */
  statusId: number;
  /**
   * The lines' products, to filter by.
   */
  productIds: string[];
  /**
   * The total in the currency's smallest unit, so that a database sums it exactly.
   */
  totalMinor: number;
  version: number;
}

export type OrderDraft = Pick<Order, 'reference' | 'date' | 'currency' | 'subtotal' | 'tax' | 'discount' | 'total' | 'customer' | 'products' | 'status' | 'payment' | 'shippingDetails' | 'statusId' | 'productIds' | 'totalMinor'> & Partial<Order>;

export type OrderPatch = Pick<Order, 'id'> & Partial<Order>;

export interface Options {
  /**
   * The ISO 4217 code of prices and of new orders. Changing it converts nothing.
   */
  currency: string;
  /**
   * A new product's tax rate, in percent.
   */
  taxRate: number;
  /**
   * Stock is marked low at this quantity and under.
   */
  lowStock: number;
  /**
   * The lines that head an invoice: the shop's name, then its address, tax number and so on. The app's title by default.
   */
  seller: string[];
  /**
   * For each order status, those that may follow it. A status that is not listed is final.
   */
  transitions: {
    [k: string]: number[];
  };
  /**
   * Rows on a page, until the user chooses another number.
   */
  pageSize: number;
}

export interface Api {
  endpoints: {
    products: { query: ProductsQuery; body: undefined; reply: core.Page<Product> };
    product: { query: ProductQuery; body: undefined; reply: Product };
    categories: { query: undefined; body: undefined; reply: CategoriesReply };
    saveProduct: { query: undefined; body: ProductDraft; reply: Product };
    updateProduct: { query: undefined; body: ProductPatch; reply: Product };
    activateProducts: { query: undefined; body: SomeProducts; reply: void };
    deactivateProducts: { query: undefined; body: SomeProducts; reply: void };
    removeProducts: { query: undefined; body: SomeProducts; reply: void };
    restoreProducts: { query: undefined; body: SomeProducts; reply: void };
    uploadImage: { query: undefined; body: core.FileData; reply: UploadImageReply };
    image: { query: ImageQuery; body: undefined; reply: core.FileData };
    orders: { query: OrdersQuery; body: undefined; reply: core.Page<Order> };
    order: { query: OrderQuery; body: undefined; reply: Order };
    exportProducts: { query: ExportProductsQuery; body: undefined; reply: core.FileData };
    exportOrders: { query: ExportOrdersQuery; body: undefined; reply: core.FileData };
    placeOrder: { query: undefined; body: NewOrder; reply: Order };
    changeStatus: { query: undefined; body: ChangeStatusBody; reply: Order };
    revenue: { query: undefined; body: undefined; reply: RevenueReply };
    bestSellers: { query: undefined; body: undefined; reply: BestSellersReply };
  };
  models: {
    product: { record: Product; draft: ProductDraft };
    order: { record: Order; draft: OrderDraft };
  };
  options: Options;
}

export type Handler<Name extends keyof Api['endpoints']> = core.Handler<Api, Name>;
export type Seed = core.Seed<Api>;
