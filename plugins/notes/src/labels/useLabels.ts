import { useTranslation } from 'react-i18next';
import { defaultLabels } from '../api/defaultLabels';
import type { Label } from '../api/generated';
import { useQuery } from '../hooks';

/** The user's labels, with the default ones named in their language. */
export function useLabels(): Label[] {
  const { t } = useTranslation();
  return (useQuery('labels').data?.items ?? []).map((label) =>
    defaultLabels[label.id] === label.name ? { ...label, name: t(`label.${label.id}`) } : label,
  );
}
