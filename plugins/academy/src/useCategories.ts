import { useTranslation } from 'react-i18next';
import { useOptions } from './hooks';

export interface ShownCategory {
  value: string;
  title: string;
  color: string;
}

export function useCategories(): ShownCategory[] {
  const { t } = useTranslation();
  return useOptions().categories.map(({ value, label, color }) => ({
    value,
    color,
    title: t(`category.${value}`, { defaultValue: label }),
  }));
}
