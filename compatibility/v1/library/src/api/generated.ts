// Generated from this plugin's manifest by `dashloom types`. Do not edit.
import type * as core from '@dashloom/core/api';

export interface Total {
  count: number;
}

export interface SuppliersInput {
  id: string;
  name: string;
  version: number;
}

export type SuppliersInputDraft = Pick<SuppliersInput, 'name'> & Partial<SuppliersInput>;

export interface PurchasesInput {
  id: string;
  subject: string;
  notes?: string | null;
  year?: number | null;
  cost?: number | null;
  paid: boolean;
  ordered?: string | null;
  state: 'open' | 'done';
  tags?: string[] | null;
  contact?: string | null;
  page?: string | null;
  receipt?: string | null;
  supplier?: string | null;
  buyer?: string | null;
  rating?: number | null;
  code?: string;
  version: number;
}

export type PurchasesInputDraft = Pick<PurchasesInput, 'subject'> & Partial<PurchasesInput>;

export interface BooksQuery extends core.ListQuery {
  binding?: 'hard' | 'soft';
}

export interface BookQuery {
  id: string;
}

export interface ReplaceBookQuery {
  id: string;
}

export interface RemoveBookQuery {
  id: string;
}

export interface RestoreBookQuery {
  id: string;
}

export interface UploadReply {
  id: string;
}

export interface CoverQuery {
  id: string;
}

export interface LendBody {
  bookId: string;
  email: string;
}

export type LoansQuery = core.ListQuery;

export interface PagesByBindingReply {
  [k: string]: number;
}

export interface ExchangeBody {
  card: string;
}

export interface ExchangeReply {
  [k: string]: unknown;
}

export interface SuppliersListQuery extends core.ListQuery {
  /**
   * @maxItems 1000
   */
  id?: string[];
  /**
   * @maxItems 1000
   */
  name?: string[];
}

export interface SuppliersExportQuery {
  q?: string;
  sort?: string;
  /**
   * @maxItems 1000
   */
  id?: string[];
  /**
   * @maxItems 1000
   */
  name?: string[];
}

export interface SuppliersGetQuery {
  id: string;
}

export interface SuppliersUpdateQuery {
  id: string;
}

export interface SuppliersUpdateBody {
  id?: string;
  name?: string;
  version?: number;
}

export interface SuppliersRemoveQuery {
  id: string;
  version?: number;
}

export interface SuppliersRemoveManyBody {
  /**
   * @maxItems 1000
   */
  ids: string[];
}

export interface SuppliersRestoreBody {
  /**
   * @maxItems 1000
   */
  ids: string[];
}

export interface PurchasesListQuery extends core.ListQuery {
  /**
   * @maxItems 1000
   */
  id?: string[];
  /**
   * @maxItems 1000
   */
  subject?: string[];
  year_from?: number;
  year_to?: number;
  cost_from?: number;
  cost_to?: number;
  /**
   * @maxItems 1000
   */
  paid?: boolean[];
  ordered_from?: {
    [k: string]: unknown;
  } & string;
  ordered_to?: {
    [k: string]: unknown;
  } & string;
  /**
   * @maxItems 1000
   */
  state?: string[];
  tags?: string;
  /**
   * @maxItems 1000
   */
  contact?: string[];
  /**
   * @maxItems 1000
   */
  page_is?: string[];
  /**
   * @maxItems 1000
   */
  supplier?: string[];
  /**
   * @maxItems 1000
   */
  buyer?: string[];
  rating_from?: number;
  rating_to?: number;
}

export interface PurchasesExportQuery {
  q?: string;
  sort?: string;
  /**
   * @maxItems 1000
   */
  id?: string[];
  /**
   * @maxItems 1000
   */
  subject?: string[];
  year_from?: number;
  year_to?: number;
  cost_from?: number;
  cost_to?: number;
  /**
   * @maxItems 1000
   */
  paid?: boolean[];
  ordered_from?: {
    [k: string]: unknown;
  } & string;
  ordered_to?: {
    [k: string]: unknown;
  } & string;
  /**
   * @maxItems 1000
   */
  state?: string[];
  tags?: string;
  /**
   * @maxItems 1000
   */
  contact?: string[];
  /**
   * @maxItems 1000
   */
  page_is?: string[];
  /**
   * @maxItems 1000
   */
  supplier?: string[];
  /**
   * @maxItems 1000
   */
  buyer?: string[];
  rating_from?: number;
  rating_to?: number;
}

export interface PurchasesGetQuery {
  id: string;
}

export interface PurchasesUpdateQuery {
  id: string;
}

export interface PurchasesUpdateBody {
  id?: string;
  subject?: string;
  notes?: string | null;
  year?: number | null;
  cost?: number | null;
  paid?: boolean;
  ordered?: string | null;
  state?: 'open' | 'done';
  tags?: string[] | null;
  contact?: string | null;
  page?: string | null;
  receipt?: string | null;
  supplier?: string | null;
  buyer?: string | null;
  rating?: number | null;
  code?: string;
  version?: number;
}

export interface PurchasesRemoveQuery {
  id: string;
  version?: number;
}

export interface PurchasesRemoveManyBody {
  /**
   * @maxItems 1000
   */
  ids: string[];
}

export interface PurchasesRestoreBody {
  /**
   * @maxItems 1000
   */
  ids: string[];
}

export interface PurchasesUploadReply {
  id: string;
  name: string;
  type: string;
  size: number;
}

export interface PurchasesImageQuery {
  id: string;
  field: string;
}

export interface PurchasesFiguresQuery {
  widget: string;
}

export interface PurchasesFiguresReply {
  count: number;
  value: number;
  groups: {
    key: string | number | boolean | null;
    value: number;
  }[];
  /**
   * The value of the records that are in none of the groups.
   */
  rest: number;
}

export interface Book {
  id: string;
  title: string;
  summary: string;
  pages?: number | null;
  price?: number | null;
  bought?: string | null;
  binding: 'hard' | 'soft';
  listed: boolean;
  tags: string[];
  cover?: string | null;
  version: number;
}

export type BookDraft = Pick<Book, 'title'> & Partial<Book>;

export type BookPatch = Pick<Book, 'id'> & Partial<Book>;

export interface Club {
  id: string;
  name: string;
  readers: string[];
  version: number;
}

export type ClubDraft = Pick<Club, 'name' | 'readers'> & Partial<Club>;

export type ClubPatch = Pick<Club, 'id'> & Partial<Club>;

export interface Remark {
  id: string;
  clubId: string;
  text: string;
  version: number;
}

export type RemarkDraft = Pick<Remark, 'clubId' | 'text'> & Partial<Remark>;

export type RemarkPatch = Pick<Remark, 'id'> & Partial<Remark>;

export interface Loan {
  id: string;
  bookId: string;
  due: string;
  version: number;
}

export type LoanDraft = Pick<Loan, 'bookId' | 'due'> & Partial<Loan>;

export type LoanPatch = Pick<Loan, 'id'> & Partial<Loan>;

export interface Supplier {
  id: string;
  name: string;
  version: number;
}

export type SupplierDraft = Pick<Supplier, 'name'> & Partial<Supplier>;

export type SupplierPatch = Pick<Supplier, 'id'> & Partial<Supplier>;

export interface Purchase {
  id: string;
  subject: string;
  notes?: string;
  year?: number;
  cost?: number;
  paid: boolean;
  ordered?: string;
  state: 'open' | 'done';
  tags?: string[];
  contact?: string;
  page?: string;
  receipt?: string;
  supplier?: string;
  buyer?: string;
  rating?: number;
  code?: string;
  version: number;
}

export type PurchaseDraft = Pick<Purchase, 'subject'> & Partial<Purchase>;

export type PurchasePatch = Pick<Purchase, 'id'> & Partial<Purchase>;

export interface Options {
  loanDays: number;
  searchable: boolean;
  cardNumber: string;
}

export interface Api {
  endpoints: {
    books: { query: BooksQuery; body: undefined; reply: core.Page<Book> };
    book: { query: BookQuery; body: undefined; reply: Book };
    count: { query: undefined; body: undefined; reply: Total };
    addBook: { query: undefined; body: BookDraft; reply: Book };
    updateBook: { query: undefined; body: BookPatch; reply: Book };
    replaceBook: { query: ReplaceBookQuery; body: BookDraft; reply: Book };
    removeBook: { query: RemoveBookQuery; body: undefined; reply: void };
    restoreBook: { query: RestoreBookQuery; body: undefined; reply: Book };
    upload: { query: undefined; body: core.FileData; reply: UploadReply };
    cover: { query: CoverQuery; body: undefined; reply: core.FileData };
    exportBooks: { query: undefined; body: undefined; reply: core.FileData };
    lend: { query: undefined; body: LendBody; reply: void };
    loans: { query: LoansQuery; body: undefined; reply: core.Page<Loan> };
    pagesByBinding: { query: undefined; body: undefined; reply: PagesByBindingReply };
    exchange: { query: undefined; body: ExchangeBody; reply: ExchangeReply };
    suppliersList: { query: SuppliersListQuery; body: undefined; reply: core.Page<Supplier> };
    suppliersExport: { query: SuppliersExportQuery; body: undefined; reply: core.FileData };
    suppliersGet: { query: SuppliersGetQuery; body: undefined; reply: Supplier };
    suppliersCreate: { query: undefined; body: SuppliersInputDraft; reply: Supplier };
    suppliersUpdate: { query: SuppliersUpdateQuery; body: SuppliersUpdateBody; reply: Supplier };
    suppliersRemove: { query: SuppliersRemoveQuery; body: undefined; reply: void };
    suppliersRemoveMany: { query: undefined; body: SuppliersRemoveManyBody; reply: void };
    suppliersRestore: { query: undefined; body: SuppliersRestoreBody; reply: void };
    purchasesList: { query: PurchasesListQuery; body: undefined; reply: core.Page<Purchase> };
    purchasesExport: { query: PurchasesExportQuery; body: undefined; reply: core.FileData };
    purchasesGet: { query: PurchasesGetQuery; body: undefined; reply: Purchase };
    purchasesCreate: { query: undefined; body: PurchasesInputDraft; reply: Purchase };
    purchasesUpdate: { query: PurchasesUpdateQuery; body: PurchasesUpdateBody; reply: Purchase };
    purchasesRemove: { query: PurchasesRemoveQuery; body: undefined; reply: void };
    purchasesRemoveMany: { query: undefined; body: PurchasesRemoveManyBody; reply: void };
    purchasesRestore: { query: undefined; body: PurchasesRestoreBody; reply: void };
    purchasesUpload: { query: undefined; body: core.FileData; reply: PurchasesUploadReply };
    purchasesImage: { query: PurchasesImageQuery; body: undefined; reply: core.FileData };
    purchasesFigures: { query: PurchasesFiguresQuery; body: undefined; reply: PurchasesFiguresReply };
  };
  models: {
    book: { record: Book; draft: BookDraft };
    club: { record: Club; draft: ClubDraft };
    remark: { record: Remark; draft: RemarkDraft };
    loan: { record: Loan; draft: LoanDraft };
    supplier: { record: Supplier; draft: SupplierDraft };
    purchase: { record: Purchase; draft: PurchaseDraft };
  };
  options: Options;
}

export type Handler<Name extends keyof Api['endpoints']> = core.Handler<Api, Name>;
export type Seed = core.Seed<Api>;
