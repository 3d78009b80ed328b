// Generated from this plugin's manifest by `dashloom types`. Do not edit.
import type * as core from '@dashloom/core/api';

export interface ImportReport {
  added: number;
  /**
   * The indexes of the records that are stored already.
   */
  duplicates: number[];
  refused: {
    index: number;
    code: string;
    message: string;
    limit?: number;
    fields?: {
      [k: string]: {
        code: string;
        message: string;
        limit?: number;
      };
    };
  }[];
  /**
   * What undoImport takes.
   */
  receipt?: string;
}

/**
 * What a user may change of their own account: the profile, shortcuts and settings.
 */
export interface UserData {
  displayName?: string;
  photoURL?: string;
  email?: string;
  shortcuts?: string[];
  settings?: {
    [k: string]: unknown;
  };
}

/**
 * A signed-in user. `from` names the provider that signed them in, and `role` lists all their roles.
 */
export interface User {
  uuid: string;
  from: string;
  role: string[];
  data: UserData;
}

export interface Grant {
  user: User;
  access_token: string;
}

export interface Refusal {
  /**
   * A message for each field that is wrong.
   */
  error: {
    [k: string]: string;
  };
}

/**
 * @minItems 1
 */
export type RoleList = string[];

/**
 * An account as admins see it, without anything that signs it in.
 */
export interface AccountSummary {
  id: string;
  version: number;
  email: string;
  displayName: string;
  photoURL: string;
  role: RoleList;
  status: 'active' | 'invited' | 'disabled';
  demo: boolean;
  mailError: string;
  /**
   * Who signs it in, if it has no password.
   */
  provider?: string;
}

/**
 * An invitation or a password reset that an admin has made.
 */
export interface IssuedLink {
  account: AccountSummary;
  /**
   * The one-time link, relative to the app's home page.
   */
  path: string;
  expiresAt: string;
  /**
   * Whether it is being mailed to the account too.
   */
  mailed: boolean;
}

/**
 * The language of the mail.
 */
export type Language = string;

/**
 * A record that the search found. `url` is the address of its page in the app.
 */
export interface SearchHit {
  id: string;
  title: string;
  url: string;
  excerpt: string;
  plugin?: string;
  icon?: string;
}

export interface EntryId {
  id: string;
}

export interface SignInBody {
  email: string;
  password: string;
}

export type SignInReply = Grant | Refusal;

export interface RegisterBody {
  displayName: string;
  email: string;
  password: string;
  language?: Language;
  /**
   * Asks the mock backend for a confirmation link too.
   */
  confirm?: boolean;
}

export type RegisterReply =
  | Grant
  | Refusal
  | {
      confirmationSentTo: string;
      /**
       * Only on the mock backend: the link that a mail would have held.
       */
      demoLink?: string;
    };

export interface SignInOptionsReply {
  demo: boolean;
  mail: boolean;
}

export interface ForgotPasswordBody {
  email: string;
  language?: Language;
}

export interface ForgotPasswordReply {
  /**
   * Only on the mock backend: the link that a mail would have held.
   */
  demoLink?: string;
}

export interface CheckLinkBody {
  token: string;
}

export interface CheckLinkReply {
  purpose: 'setup' | 'invitation' | 'reset' | 'confirm';
  email?: string;
}

export interface RedeemLinkBody {
  token: string;
  password?: string;
  displayName?: string;
  email?: string;
}

export type RedeemLinkReply = Grant | Refusal;

export interface ChangePasswordBody {
  currentPassword: string;
  password: string;
}

export type ChangePasswordReply = Grant | Refusal;

export interface AccountsQuery extends core.ListQuery {
  role?: string;
  status?: 'active' | 'invited' | 'disabled';
}

export interface InviteAccountBody {
  email: string;
  displayName: string;
  role: RoleList;
  language?: Language;
}

export interface UpdateAccountBody {
  id: string;
  version?: number;
  displayName?: string;
  role?: RoleList;
  disabled?: boolean;
}

export interface ResetAccountPasswordBody {
  id: string;
  language?: Language;
}

export interface UpdateUserBody {
  user: {
    data?: UserData;
  };
}

export interface UpdateUserReply {
  user: User;
}

export interface PeopleQuery extends core.ListQuery {
  /**
   * @maxItems 1000
   */
  id?: string[];
}

export interface PeopleReply {
  id: string;
  name: string;
  avatar: string;
}

export type SearchQuery = core.ListQuery;

export interface QuickPanelDataReply {
  notes: QuickEntry[];
  events: QuickEntry[];
}

export interface ListPreferenceQuery {
  id: string;
}

export interface StageImportQuery {
  importer: string;
}

export interface StageImportReply {
  part: string;
}

export interface RunImportBody {
  importer: string;
  /**
   * @maxItems 10000
   */
  parts: string[];
  rehearse?: boolean;
}

export interface DiscardImportBody {
  /**
   * @maxItems 10000
   */
  parts: string[];
}

export interface UndoImportBody {
  receipt: string;
}

export interface Account {
  id: string;
  /**
   * In lower case. Empty where a provider's is unverified or taken.
   */
  email: string;
  /**
   * A second name to sign in with, in lower case.
   */
  username?: string;
  /**
   * Absent until an invitation is accepted.
   */
  passwordHash?: string;
  /**
   * Who signs it in, if it has no password.
   */
  provider?: string;
  issuer?: string;
  /**
   * Its id at that issuer.
   */
  subject?: string;
  /**
   * Raising it ends every token and link made before.
   */
  tokenEpoch: number;
  disabled: boolean;
  /**
   * Its password is public, so it works only in a demo.
   */
  demo: boolean;
  /**
   * Why its last link could not be mailed.
   */
  mailError: string;
  /**
   * @minItems 1
   */
  role: string[];
  displayName: string;
  photoURL: string;
  /**
   * Absent until the user chooses their own.
   */
  shortcuts?: string[];
  settings: {
    [k: string]: unknown;
  };
  version: number;
}

export type AccountDraft = Pick<Account, 'email' | 'displayName' | 'role'> & Partial<Account>;

export type AccountPatch = Pick<Account, 'id'> & Partial<Account>;

export interface Secret {
  id: string;
  value: string;
  version: number;
}

export type SecretDraft = Pick<Secret, 'value'> & Partial<Secret>;

export type SecretPatch = Pick<Secret, 'id'> & Partial<Secret>;

/**
 * A one-time link. Its id is the SHA-256 of its token, which is not stored.
 */
export interface Link {
  id: string;
  purpose: 'setup' | 'invitation' | 'reset' | 'confirm';
  /**
   * Milliseconds since 1970.
   */
  expiresAt: number;
  accountId?: string;
  tokenEpoch?: number;
  /**
   * The account that a confirmation creates.
   */
  applicant?: {
    email: string;
    displayName: string;
    passwordHash: string;
  };
  version: number;
}

export type LinkDraft = Pick<Link, 'purpose' | 'expiresAt'> & Partial<Link>;

export type LinkPatch = Pick<Link, 'id'> & Partial<Link>;

/**
 * A count of tries, for rate limits. Its id is the SHA-256 of what is counted.
 */
export interface Attempts {
  id: string;
  count: number;
  /**
   * Milliseconds since 1970.
   */
  expiresAt: number;
  version: number;
}

export type AttemptsDraft = Pick<Attempts, 'count' | 'expiresAt'> & Partial<Attempts>;

export type AttemptsPatch = Pick<Attempts, 'id'> & Partial<Attempts>;

export interface QuickEntry {
  id: string;
  kind: 'note' | 'event';
  title: string;
  detail: string;
  version: number;
}

export type QuickEntryDraft = Pick<QuickEntry, 'kind' | 'title'> & Partial<QuickEntry>;

export type QuickEntryPatch = Pick<QuickEntry, 'id'> & Partial<QuickEntry>;

export interface ImportReceipt {
  id: string;
  importer: string;
  /**
   * The ids of the records that an import added, by model.
   */
  added: {
    [k: string]: (string | number)[];
  };
  expiresAt: number;
  version: number;
}

export type ImportReceiptDraft = Pick<ImportReceipt, 'importer' | 'added' | 'expiresAt'> & Partial<ImportReceipt>;

export type ImportReceiptPatch = Pick<ImportReceipt, 'id'> & Partial<ImportReceipt>;

/**
 * A user's columns and saved views for one list, whose name is the id.
 */
export interface ListPreference {
  id: string;
  /**
   * Whether each column that the user has toggled shows.
   */
  columns: {
    [k: string]: boolean;
  };
  views: {
    name: string;
    address: string;
    columns: {
      [k: string]: boolean;
    };
  }[];
  version: number;
}

export type ListPreferenceDraft = Pick<ListPreference, never> & Partial<ListPreference>;

export type ListPreferencePatch = Pick<ListPreference, 'id'> & Partial<ListPreference>;

export interface Options {
  [k: string]: unknown;
}

export interface Api {
  endpoints: {
    signIn: { query: undefined; body: SignInBody; reply: SignInReply };
    renewToken: { query: undefined; body: undefined; reply: Grant };
    register: { query: undefined; body: RegisterBody; reply: RegisterReply };
    signInOptions: { query: undefined; body: undefined; reply: SignInOptionsReply };
    forgotPassword: { query: undefined; body: ForgotPasswordBody; reply: ForgotPasswordReply };
    checkLink: { query: undefined; body: CheckLinkBody; reply: CheckLinkReply };
    redeemLink: { query: undefined; body: RedeemLinkBody; reply: RedeemLinkReply };
    changePassword: { query: undefined; body: ChangePasswordBody; reply: ChangePasswordReply };
    accounts: { query: AccountsQuery; body: undefined; reply: core.Page<AccountSummary> };
    accountRoles: { query: undefined; body: undefined; reply: RoleList };
    inviteAccount: { query: undefined; body: InviteAccountBody; reply: IssuedLink };
    updateAccount: { query: undefined; body: UpdateAccountBody; reply: AccountSummary };
    resetAccountPassword: { query: undefined; body: ResetAccountPasswordBody; reply: IssuedLink };
    cancelInvitation: { query: undefined; body: EntryId; reply: void };
    updateUser: { query: undefined; body: UpdateUserBody; reply: UpdateUserReply };
    people: { query: PeopleQuery; body: undefined; reply: core.Page<PeopleReply> };
    search: { query: SearchQuery; body: undefined; reply: core.Page<SearchHit> };
    quickPanelData: { query: undefined; body: undefined; reply: QuickPanelDataReply };
    addQuickEntry: { query: undefined; body: QuickEntryDraft; reply: QuickEntry };
    removeQuickEntry: { query: undefined; body: EntryId; reply: void };
    restoreQuickEntry: { query: undefined; body: EntryId; reply: QuickEntry };
    listPreference: { query: ListPreferenceQuery; body: undefined; reply: ListPreferenceDraft };
    saveListPreference: { query: undefined; body: ListPreferencePatch; reply: ListPreference };
    stageImport: { query: StageImportQuery; body: core.FileData; reply: StageImportReply };
    runImport: { query: undefined; body: RunImportBody; reply: ImportReport };
    discardImport: { query: undefined; body: DiscardImportBody; reply: void };
    undoImport: { query: undefined; body: UndoImportBody; reply: void };
    resetSampleData: { query: undefined; body: undefined; reply: void };
  };
  models: {
    account: { record: Account; draft: AccountDraft };
    secret: { record: Secret; draft: SecretDraft };
    link: { record: Link; draft: LinkDraft };
    attempts: { record: Attempts; draft: AttemptsDraft };
    quickEntry: { record: QuickEntry; draft: QuickEntryDraft };
    importReceipt: { record: ImportReceipt; draft: ImportReceiptDraft };
    listPreference: { record: ListPreference; draft: ListPreferenceDraft };
  };
  options: Options;
}

export type Handler<Name extends keyof Api['endpoints']> = core.Handler<Api, Name>;
export type Seed = core.Seed<Api>;
