import type { Label } from '@dashloom/core';
import { useTranslation } from 'react-i18next';
import { useQuery } from './hooks';

export function useRoleTitle(): (role: string) => string {
  const { t } = useTranslation();
  return (role) => t(`roles.${role}`, { ns: 'core', defaultValue: role });
}

/** The app's roles, and any that an account still holds from a plugin that is off. */
export function useRoleLabels(held: string[] = []): (Label & { id: string })[] {
  const titleOf = useRoleTitle();
  const { data = [] } = useQuery('accountRoles');
  return [...new Set([...data, ...held])].map((id) => ({ id, title: titleOf(id) }));
}
