import type { ComponentType, ReactNode } from 'react';
import { useLoaded } from '../client/useLoaded';
import { useTexts } from '../client/useTexts';

const pages = {
  sessions: () => import('./auth/SessionsPage'),
  twoFactor: () => import('./auth/twoFactor/TwoFactorPage'),
  tokens: () => import('./apiTokens/ApiTokensPage'),
  reference: () => import('./apiReference/ApiReferencePage'),
} satisfies Record<string, () => Promise<{ default: ComponentType }>>;

/** The entry script names every chunk behind a route of core's, so these pages and their texts load from here. */
export default function AccountRoute({ page }: { page: keyof typeof pages }): ReactNode {
  const { value, error } = useLoaded<{ default: ComponentType }>(pages[page], pages[page]);
  const hasTexts = useTexts('account');
  if (error) throw error;
  return hasTexts && value && <value.default />;
}
