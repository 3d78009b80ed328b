import { useRuntime } from './Runtime';

/** False where the config has turned passwords off, so that people sign in through a provider alone. */
export function usePasswordSignIn(): boolean {
  return !useRuntime().app.backend.passwordsOff;
}
