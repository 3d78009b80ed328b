import { useMediaQuery } from '@mui/material';
import { useSelector } from '@xstate/react';
import type { SettingsChange } from '../manifest/generated';
import type { Settings } from '../manifest/settings';
import { useRuntime } from './Runtime';

/** The settings in force, with the current route's overrides. */
export function useSettings(): Settings {
  return useSelector(useRuntime().settings, ({ context }) => context.current);
}

/** Changes the user's settings, and stores them in their account, or in the browser for a guest. */
export function useChangeSettings(): (change: SettingsChange) => void {
  const { settings, texts, notify } = useRuntime();
  return (change) => {
    const apply = (): void => settings.send({ type: 'SET_DEFAULTS', change });
    if (!change.language) return apply();
    // Texts first, so that they turn at the same moment as the direction.
    texts
      .load(change.language)
      .then(apply, () => notify({ message: 'errors.network', values: {}, variant: 'error' }));
  };
}

/** Whether anything may move: the setting is on, and the system does not ask for reduced motion. */
export function useAnimations(): boolean {
  const reducesMotion = useMediaQuery('(prefers-reduced-motion: reduce)', { noSsr: true });
  return useSettings().animations && !reducesMotion;
}
