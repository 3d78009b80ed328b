import { useCallback } from 'react';
import { useTranslation } from 'react-i18next';

export interface Titled {
  plugin?: string;
  translate?: string;
  title?: string;
}

/** Translates the title of a route, menu item or contribution. One that is no key shows as it is. */
export function useEntryTitle(): (entry: Titled) => string {
  const { t } = useTranslation();
  return useCallback(
    ({ plugin = 'core', translate, title }) => {
      const key = translate ?? title;
      return key ? t(key, { ns: plugin, defaultValue: title ?? key }) : '';
    },
    [t],
  );
}
