import { useTranslation } from 'react-i18next';
import type { Group } from './api/generated';
import { useQuery } from './hooks';

/** In the order of the language's alphabet. Empty until they have loaded. */
export function useGroups(): Group[] {
  const { language } = useTranslation().i18n;
  const groups = useQuery('overview').data?.groups ?? [];
  return groups.toSorted((a, b) => a.name.localeCompare(b.name, language, { numeric: true }));
}
