import { createContext } from 'react';
import type { Entry } from '../api/generated';

/** What a dialog is open for. */
export type Task =
  | { kind: 'newFolder' }
  | { kind: 'rename' | 'preview'; entry: Entry }
  | { kind: 'move'; entries: Entry[] };

/** The page holds the dialogs, so that one outlives a row that a refresh takes away. */
export const StartTask = createContext<(task: Task) => void>(() => undefined);
