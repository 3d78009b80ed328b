import type { IconSource } from '../../ui/Icon';

export interface Suggestion {
  id: string;
  title: string;
  detail?: string;
  /** What it is, or the app that it belongs to. */
  kind: string;
  icon: IconSource;
  run: () => unknown;
}
