import { useTranslation } from 'react-i18next';
import { useRuntime } from '../../client/Runtime';
import { useEntryTitle } from '../../i18n/useEntryTitle';
import { inWords } from '../../resources/definition/names';

/** Names a plugin without loading it. */
export function usePluginTitle(): (pluginId: string) => string {
  const { t } = useTranslation('core');
  const titleOf = useEntryTitle();
  const { authProviders } = useRuntime().app;
  return (id) => {
    if (id === 'core') return t('reference.core');
    const provider = authProviders.find(({ plugin }) => plugin === id);
    return provider
      ? titleOf(provider)
      : t(['title', 'resources.source'], { ns: id, defaultValue: inWords(id) });
  };
}
