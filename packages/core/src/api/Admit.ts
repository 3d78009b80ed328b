/** Someone whom a sign-in provider vouches for. The issuer and the subject alone say which account is theirs. */
export interface Identity {
  issuer: string;
  subject: string;
  name?: string;
  photoURL?: string;
  email?: string;
  emailVerified?: boolean;
  /** All that the provider says of them, for a `RoleMapping` to read. */
  claims?: Record<string, unknown>;
}

/** Who of a provider's users gets in, and with which roles. */
export interface RoleMapping {
  /** A claim's whole name, or a dotted path. With one, the provider sets the roles at each sign-in. */
  claim?: string;
  /** By the claim's value. */
  map?: Record<string, string | string[] | undefined>;
  /** For those to whom the map gives none. */
  default?: string | string[];
}

export interface AdmitRules {
  /** Takes the place of `backend.signUp`. */
  roles?: RoleMapping;
  /** A verified address takes over the account that signs in with it and a password. */
  joinAccounts?: boolean;
}

/** The reply of `POST /api/auth`: a user with their token, or a refusal. */
export type Admission = { user: object; access_token: string } | { error: Record<string, string> };

/**
 * Gives the backend's own token to whoever `verify` finds, and refuses if it finds nobody. `verify` runs once,
 * outside the transaction and within a rate limit. `provider` becomes the user's `from`.
 */
export type Admit = (
  provider: string,
  verify: () => Promise<Identity | undefined>,
  rules?: AdmitRules,
) => Promise<Admission>;
