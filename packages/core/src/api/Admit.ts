/** Someone whom a sign-in provider vouches for. The issuer and the subject alone say which account is theirs. */
export interface Identity {
  issuer: string;
  subject: string;
  name?: string;
  photoURL?: string;
  email?: string;
  emailVerified?: boolean;
}

/** The reply of `POST /api/auth`: a user with their token, or a refusal. */
export type Admission = { user: object; access_token: string } | { error: Record<string, string> };

/**
 * Gives the backend's own token to whoever `verify` finds, and refuses if it finds nobody. `verify` runs once,
 * outside the transaction and within a rate limit. `provider` becomes the user's `from`.
 */
export type Admit = (provider: string, verify: () => Promise<Identity | undefined>) => Promise<Admission>;
