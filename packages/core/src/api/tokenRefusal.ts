import { ApiError } from './ApiError';
import type { CallerToken } from './contract';

/** The 403 for something that a token's owner may do, and the token may not. */
export function tokenRefusal(
  code: 'sessionOnly' | 'tokenScope' | 'readOnlyToken',
  { name, plugins = [] }: CallerToken,
): ApiError {
  const messages = {
    sessionOnly: 'No API token may make this call. It needs a signed-in user.',
    tokenScope: `The API token "${name}" is limited to these plugins: ${plugins.join(', ')}.`,
    readOnlyToken: `The API token "${name}" is read-only, and this call would change something.`,
  };
  return new ApiError(403, code, messages[code]);
}
