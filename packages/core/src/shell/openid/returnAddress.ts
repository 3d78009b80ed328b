/** Every OpenID provider uses it. A sign-in that is under way during an update finds it under this name. */
const KEY = 'dashloom:auth0-return';
const FORMAT_VERSION = 1;

/** The router's state, which holds the address to return to, does not survive the trip to the provider. */
export function keepRouterState(state: unknown): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ version: FORMAT_VERSION, state }));
  } catch {
    // The sign-in then ends on the home page.
  }
}

export function takeRouterState(): unknown {
  try {
    const stored = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    const { version, state } = JSON.parse(stored ?? '{}') as { version?: number; state?: unknown };
    return version === FORMAT_VERSION ? state : null;
  } catch {
    return null;
  }
}
