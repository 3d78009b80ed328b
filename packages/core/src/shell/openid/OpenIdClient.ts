import type { ChoicesCopy } from '../../machines/AuthProvider';

/** The app as an OpenID provider knows it, and whatever that provider does in a way of its own. */
export interface OpenIdClient {
  issuer: string;
  clientId: string;
  /** For a provider that asks even a browser for one. */
  clientSecret?: string;
  /** `openid` is always asked for, and so is `offline_access` unless the provider lists its scopes without it. */
  scopes: string[];
  /** Added to the query that starts each sign-in, and each sign-up. */
  signInQuery?: Record<string, string>;
  signUpQuery?: Record<string, string>;
  /** Where to sign out, if discovery names no place. */
  signOutUrl?: string;
  /** The provider's copy of one user's choices. `flush` sends what is waiting, and never rejects. */
  copyOf?: (
    subject: string,
    accessToken: () => Promise<string>,
  ) => ChoicesCopy & { flush: () => Promise<unknown> };
}
