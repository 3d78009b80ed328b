const KEY = 'dashloom:auth0-return';

/** The router's state, which holds the address to return to, does not survive the trip to the provider. */
export function keepRouterState(state: unknown): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(state));
  } catch {
    // The sign-in then ends on the home page.
  }
}

export function takeRouterState(): unknown {
  try {
    const stored = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return JSON.parse(stored ?? 'null');
  } catch {
    return null;
  }
}
