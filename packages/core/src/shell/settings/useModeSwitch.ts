import darkMode from 'dashloom:icon/dark_mode';
import lightMode from 'dashloom:icon/light_mode';
import { useTranslation } from 'react-i18next';
import { useRuntime } from '../../client/Runtime';
import { useChangeSettings, useSettings } from '../../client/useSettings';
import type { IconSource } from '../../ui/Icon';

/** Switches the page and the toolbar between light and dark, back to the app's own themes where they fit. */
export function useModeSwitch(): { label: string; icon: IconSource; run: () => void } {
  const { t } = useTranslation();
  const { app, themes } = useRuntime();
  const change = useChangeSettings();
  const next = themes[useSettings().theme.main]?.mode === 'dark' ? 'light' : 'dark';
  const standard = next === 'dark' ? 'defaultDark' : 'default';
  const theme =
    themes[app.settings.theme.main]?.mode === next
      ? app.settings.theme
      : { main: standard, toolbar: standard, ...(next === 'dark' && { navbar: standard, footer: standard }) };
  return {
    label: t(`settings.${next}Mode`),
    icon: next === 'dark' ? darkMode : lightMode,
    run: () => change({ theme }),
  };
}
