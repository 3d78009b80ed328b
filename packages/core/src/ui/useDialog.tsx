import { Dialog } from '@mui/material';
import type { ReactNode } from 'react';
import { usePluginClient, useRuntime } from '../client/Runtime';
import { ConfirmDialog, type Question } from './ConfirmDialog';
import { PluginArea } from './PluginArea';

export interface DialogControls {
  /** Shows the content in the shell's one dialog, in place of whatever it held. */
  open: (content: ReactNode) => void;
  close: () => void;
}

/** Opens and closes the shell's dialog. Its content keeps the plugin's texts and calls, though the shell shows it. */
export function useDialog(): DialogControls {
  const { notices } = useRuntime();
  const plugin = usePluginClient();
  const close = (): void => notices.send({ type: 'CLOSE_DIALOG' });
  function open(children: ReactNode): void {
    const content = (
      <Dialog open fullWidth onClose={close}>
        <PluginArea plugin={plugin}>{children}</PluginArea>
      </Dialog>
    );
    notices.send({ type: 'OPEN_DIALOG', dialog: { content } });
  }
  return { open, close };
}

/** Asks before something that cannot be undone. Resolves to false however the dialog is dismissed. */
export function useConfirm(): (question: Question) => Promise<boolean> {
  const { notices } = useRuntime();
  return (question) =>
    new Promise((resolve) => {
      function answer(confirmed: boolean): void {
        resolve(confirmed);
        notices.send({ type: 'CLOSE_DIALOG' });
      }
      notices.send({
        type: 'OPEN_DIALOG',
        dialog: { content: <ConfirmDialog {...question} onAnswer={answer} />, onClose: () => resolve(false) },
      });
    });
}
