import type { Theme } from '@mui/material';
// Material's own also provides for themes of CSS variables, which ours are not, and weighs 2 kB more.
import { ThemeProvider } from '@mui/system';
import type { ReactElement, ReactNode } from 'react';
import { useRuntime } from '../client/Runtime';
import { useAnimations, useSettings } from '../client/useSettings';
import type { Settings } from '../manifest/settings';
import { createAppTheme } from '../theme/createAppTheme';
import type { ThemeColors } from '../theme/themes';

const made = new Map<string, Theme>();

function themeFor(name: string, ...recipe: Parameters<typeof createAppTheme>): Theme {
  const key = [name, recipe[1], recipe[2]].join();
  return made.get(key) ?? (made.set(key, createAppTheme(...recipe)).get(key) as Theme);
}

/** The theme that the user has chosen for one part of the shell. */
export function ZoneTheme({
  zone,
  children,
}: {
  zone: keyof Settings['theme'];
  children: ReactNode;
}): ReactElement {
  const { themes } = useRuntime();
  const { theme, direction } = useSettings();
  const name = theme[zone];
  return (
    <ThemeProvider theme={themeFor(name, themes[name] as ThemeColors, direction, useAnimations())}>
      {children}
    </ThemeProvider>
  );
}
