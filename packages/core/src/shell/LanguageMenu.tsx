import languageIcon from 'dashloom:icon/language';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRuntime } from '../client/Runtime';
import { useChangeSettings, useSettings } from '../client/useSettings';
import { ActionMenu } from '../ui/ActionMenu';

export function LanguageMenu(): ReactNode {
  const { t } = useTranslation();
  const { languages } = useRuntime().app;
  const { language } = useSettings();
  const change = useChangeSettings();
  const actions = languages.map(({ code, name }) => ({
    key: code,
    title: name,
    lang: code,
    checked: code === language,
    run: () => change({ language: code }),
  }));
  return (
    languages.length > 1 && <ActionMenu label={t('shell.language')} icon={languageIcon} actions={actions} />
  );
}
