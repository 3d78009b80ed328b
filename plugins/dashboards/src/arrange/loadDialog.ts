import type * as DialogModule from './ArrangeDialog';

/** A lazy import carries the names of all the chunks behind it. Here, the home page is spared those thirty. */
export const loadDialog = (): Promise<typeof DialogModule> => import('./ArrangeDialog');
