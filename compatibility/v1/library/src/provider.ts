import type { AuthProviderContext } from '@dashloom/core';
import { AuthRefusal, type AuthProvider } from '@dashloom/core/machines';

export default function connect({
  exchange,
  options,
  wasLastUsed,
  saveToAccount,
}: AuthProviderContext): AuthProvider {
  return {
    restore: async () => (wasLastUsed() ? exchange('exchange', { card: options.cardNumber }) : undefined),
    signIn: ({ card }) => exchange('exchange', { card }),
    register: () => Promise.reject(new AuthRefusal({ card: 'Ask at the desk.' })),
    signOut: async () => undefined,
    saveUserData: saveToAccount,
  };
}
