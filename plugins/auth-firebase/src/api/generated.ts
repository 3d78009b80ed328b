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
   * The web app's API key.
   */
  apiKey?: string;
  /**
   * The project whose ID tokens are accepted.
   */
  projectId?: string;
  /**
   * The Realtime Database's address, with HTTPS unless it is on this machine.
   */
  databaseURL?: string;
  /**
   * The Auth emulator's address. For development only: with it, anybody can sign in as any of its users.
   */
  emulatorUrl?: string;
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
