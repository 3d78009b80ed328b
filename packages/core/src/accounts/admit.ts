import type { Admit } from '../api/Admit';
import type { Call } from '../dispatch/Call';

/** Most apps have no provider, and their browsers need not load this. */
export const admitter =
  (call: Call): Admit =>
  async (...input) =>
    (await import('./admitIdentity')).admitIdentity(call, ...input);
