import type { Admit } from './Admit';
import type { Mailer } from './Mailer';
import type { Notify } from './Notice';
import type { FileData, Filter, Store } from './Store';
import type { StreamedFile } from './StreamedFile';
import type { Tasks } from './TaskQueue';

/** The shape of a plugin's generated `Api` type. */
export interface ApiTypes {
  endpoints: Record<string, { query: unknown; body: unknown; reply: unknown }>;
  models: Record<string, { record: object; draft: object }>;
  options: object;
}

/** What any plugin may know of an account, through `people`. */
export interface Person {
  id: string;
  name: string;
  email: string;
  avatar: string;
}

/** The API token that a call is made with. Core holds the call to its limits. */
export interface CallerToken {
  name: string;
  readOnly: boolean;
  /** Absent if it is for all plugins. */
  plugins?: string[];
}

/** Whoever makes the call. A guest has no role. */
export interface Caller extends Person {
  role: string[];
  token?: CallerToken;
}

export interface PeopleQuery {
  search?: string;
  /** An id to leave out, such as the caller's. */
  except?: string;
  /** Only those who have this role, or one of these. */
  role?: string | string[];
}

/** The read-only directory of accounts. */
export interface People {
  get(id: string): Promise<Person>;
  /** The account with this address, in any case, unless it is disabled. */
  withEmail(email: string): Promise<Person | undefined>;
  /** By name. */
  list(query?: PeopleQuery & { limit?: number; offset?: number }): Promise<Person[]>;
  count(query?: PeopleQuery): Promise<number>;
}

/** Who has the app open, on any instance of the server. */
export interface Presence {
  /** Those of these accounts who do. The caller's screens refresh when that changes. */
  connectedAmong(ids: string[]): Set<string>;
}

/** What seeds, handlers and importers' handlers all receive, and so the type for code that they share. */
export interface SeedContext<Api extends ApiTypes> {
  store: Store<Api['models']>;
  options: Api['options'];
  people: People;
  now: Date;
  /** The caller's date, as YYYY-MM-DD. */
  today: string;
  /** The caller's time zone, such as "Europe/Istanbul". The backend's own where the caller names none. */
  timeZone: string;
}

/** What a handler receives. `query` and `body` have passed their schemas, and `user` the endpoint's `auth`. */
export interface HandlerContext<
  Api extends ApiTypes,
  Name extends keyof Api['endpoints'],
> extends SeedContext<Api> {
  user: Caller;
  query: Api['endpoints'][Name]['query'];
  body: Api['endpoints'][Name]['body'];
  /** The caller sent `Prefer: return=minimal`, so a write need not answer with the whole list. */
  prefersMinimal: boolean;
  mailer: Mailer<Store<Api['models']>>;
  notify: Notify<keyof Api['models']>;
  tasks: Tasks;
  admit: Admit;
  /** Only on a server. */
  presence?: Presence;
}

type BuiltIn<Endpoint> = Endpoint extends {
  ofResource: infer Item;
  query: infer Query;
  body: infer Body;
  reply: infer Reply;
}
  ? {
      /** Runs the resource's own call, which this handler replaces. `where` narrows a list or an export. */
      builtIn: (input?: { query?: Query; body?: Body; where?: Filter<Item> }) => Promise<Reply>;
    }
  : unknown;

type Answer<Reply> = Reply | (Reply extends FileData ? StreamedFile : never);

/**
 * Answers one endpoint, in one transaction. Throwing takes back its writes, and it runs again if another write came
 * between, so it should change nothing but the store.
 */
export type Handler<Api extends ApiTypes, Name extends keyof Api['endpoints']> = (
  context: HandlerContext<Api, Name> & BuiltIn<Api['endpoints'][Name]>,
) => Answer<Api['endpoints'][Name]['reply']> | Promise<Answer<Api['endpoints'][Name]['reply']>>;

/** The `defaults` or `samples` of a seed module. Defaults always load; samples only on `mock` and with `--demo`. */
export interface Seed<Api extends ApiTypes> {
  /** Runs once for the whole app, and sees every record that is not private to a user. */
  once?: (context: SeedContext<Api>) => Promise<void>;
  /** Runs once for each user, before their first call. */
  perUser?: (context: SeedContext<Api> & { user: Caller }) => Promise<void>;
}
