// Generated from this plugin's manifest by `dashloom types`. Do not edit.
import type * as core from '@dashloom/core/api';

export interface UserData {
  displayName?: string;
  photoURL?: string;
  email?: string;
  shortcuts?: string[];
  settings?: {
    [k: string]: unknown;
  };
}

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
}

export type RegisterReply = Grant | Refusal;

export interface UpdateUserBody {
  user: {
    data?: UserData;
  };
}

export interface UpdateUserReply {
  user: User;
}

export interface SearchQuery {
  limit?: number;
  offset?: number;
  sort?: string;
  q?: string;
}

export interface QuickPanelDataReply {
  notes: QuickEntry[];
  events: QuickEntry[];
}

export interface ListPreferenceQuery {
  id: string;
}

export interface Account {
  id: string;
  /**
   * In lower case.
   */
  email: string;
  /**
   * A second name to sign in with, in lower case.
   */
  username?: string;
  passwordHash: string;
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

export type AccountDraft = Pick<Account, 'email' | 'displayName' | 'passwordHash' | 'role'> & Partial<Account>;

export type AccountPatch = Pick<Account, 'id'> & Partial<Account>;

export interface Secret {
  id: string;
  value: string;
  version: number;
}

export type SecretDraft = Pick<Secret, 'value'> & Partial<Secret>;

export type SecretPatch = Pick<Secret, 'id'> & Partial<Secret>;

export interface QuickEntry {
  id: string;
  kind: 'note' | 'event';
  title: string;
  detail: string;
  version: number;
}

export type QuickEntryDraft = Pick<QuickEntry, 'kind' | 'title'> & Partial<QuickEntry>;

export type QuickEntryPatch = Pick<QuickEntry, 'id'> & Partial<QuickEntry>;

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
    updateUser: { query: undefined; body: UpdateUserBody; reply: UpdateUserReply };
    search: { query: SearchQuery; body: undefined; reply: core.Page<SearchHit> };
    quickPanelData: { query: undefined; body: undefined; reply: QuickPanelDataReply };
    addQuickEntry: { query: undefined; body: QuickEntryDraft; reply: QuickEntry };
    removeQuickEntry: { query: undefined; body: EntryId; reply: void };
    restoreQuickEntry: { query: undefined; body: EntryId; reply: QuickEntry };
    listPreference: { query: ListPreferenceQuery; body: undefined; reply: ListPreferenceDraft };
    saveListPreference: { query: undefined; body: ListPreferencePatch; reply: ListPreference };
    resetSampleData: { query: undefined; body: undefined; reply: void };
  };
  models: {
    account: { record: Account; draft: AccountDraft };
    secret: { record: Secret; draft: SecretDraft };
    quickEntry: { record: QuickEntry; draft: QuickEntryDraft };
    listPreference: { record: ListPreference; draft: ListPreferenceDraft };
  };
  options: Options;
}

export type Handler<Name extends keyof Api['endpoints']> = core.Handler<Api, Name>;
export type Seed = core.Seed<Api>;
