// Generated from this plugin's manifest by `dashloom types`. Do not edit.
import type * as core from '@dashloom/core/api';

export interface ExchangeBody {
  idToken: string;
}

/**
 * As from POST /api/auth: `user` and `access_token`, or `error`.
 */
export interface ExchangeReply {
  [k: string]: unknown;
}

export interface Options {
  /**
   * The provider's issuer URL, such as "https://acme.eu.auth0.com/", with HTTPS unless it is on this machine.
   */
  issuer?: string;
  /**
   * The id of a single-page application there.
   */
  clientId?: string;
  /**
   * Keeps settings and shortcuts in Auth0's user_metadata. With false, as other providers need, the backend's account keeps them.
   */
  userMetadata: boolean;
}

export interface Api {
  endpoints: {
    exchange: { query: undefined; body: ExchangeBody; reply: ExchangeReply };
  };
  models: {
  };
  options: Options;
}

export type Handler<Name extends keyof Api['endpoints']> = core.Handler<Api, Name>;
export type Seed = core.Seed<Api>;
