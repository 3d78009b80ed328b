import { useTranslation } from 'react-i18next';
import type { Label, View } from './api/generated';
import { useQuery } from './hooks';

export interface Views {
  folder: View[];
  filter: View[];
  label: Label[];
}

/** The folders, filters and labels, with the built-in ones' titles translated. Each is empty until it has loaded. */
export function useViews(): Views {
  const { t } = useTranslation();
  const translated = <Item extends View | Label>(kind: keyof Views, items: Item[] = []): Item[] =>
    items.map((item) => ({ ...item, title: t(`${kind}.${item.handle}`, { defaultValue: item.title }) }));
  return {
    folder: translated('folder', useQuery('folders').data),
    filter: translated('filter', useQuery('filters').data),
    label: translated('label', useQuery('labels').data?.items),
  };
}
