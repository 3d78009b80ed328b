import createCache from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import { CssBaseline, GlobalStyles } from '@mui/material';
import rtlPlugin from '@mui/stylis-plugin-rtl';
import { useSelector } from '@xstate/react';
import { useLayoutEffect, useState, type ReactElement, type ReactNode } from 'react';
import { prefixer } from 'stylis';
import { useRuntime } from '../client/Runtime';
import { StoredValue } from '../client/StoredValue';
import { useUser } from '../client/useSession';
import { useAnimations, useSettings } from '../client/useSettings';
import { helperClasses } from '../theme/helperClasses';
import type { ThemeColors } from '../theme/themes';
import { ZoneTheme } from './ZoneTheme';

const caches = {
  ltr: createCache({ key: 'ltr' }),
  rtl: createCache({ key: 'rtl', stylisPlugins: [prefixer, rtlPlugin] }),
};

const baseStyles = {
  '[dir=rtl] svg[data-mirrored=true]': { scale: '-1 1' },
  'time, data, output, td.right': { fontVariantNumeric: 'tabular-nums' },
};
const thinScrollbars = {
  '*': { scrollbarWidth: 'thin', scrollbarColor: 'rgb(128 134 156 / 0.55) transparent' },
} as const;
const noMotion = {
  '*, *::before, *::after': { animation: 'none !important', transition: 'none !important' },
};

/** Applies the settings to the document. Until the user is known, the boot script's choice stands. */
export function Appearance({ isReady, children }: { isReady: boolean; children: ReactNode }): ReactElement {
  const { app, themes, settings } = useRuntime();
  const {
    language,
    direction,
    customScrollbars,
    theme: { main },
  } = useSettings();
  const animations = useAnimations();
  const defaults = useSelector(settings, ({ context }) => context.defaults);
  const isSignedIn = !!useUser();
  const [forBootScript] = useState(() => new StoredValue(`${app.id}:appearance`));

  useLayoutEffect(() => {
    if (!isReady) return;
    const { mode, background, text } = themes[main] as ThemeColors;
    const { style } = Object.assign(document.documentElement, { lang: language, dir: direction });
    for (const [name, value] of Object.entries({
      'color-scheme': mode,
      '--boot-background': background,
      '--boot-text': text,
    }))
      style.setProperty(name, value);
    forBootScript.update({ language, direction, theme: defaults.theme, layout: defaults.layout, isSignedIn });
  }, [isReady, themes, main, language, direction, defaults, isSignedIn, forBootScript]);

  return (
    <CacheProvider value={caches[direction]}>
      <ZoneTheme zone="main">
        <CssBaseline />
        <GlobalStyles styles={[baseStyles, customScrollbars && thinScrollbars, !animations && noMotion]} />
        <GlobalStyles styles={helperClasses} />
        {children}
      </ZoneTheme>
    </CacheProvider>
  );
}
