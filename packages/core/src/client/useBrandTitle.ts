import { useRuntime } from './Runtime';

/** The app's name, as the config gives it. */
export const useBrandTitle = (): string => useRuntime().app.brand.title;
