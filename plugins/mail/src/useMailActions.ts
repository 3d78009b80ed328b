import { useConfirm } from '@dashloom/core';
import { useTranslation } from 'react-i18next';
import { folderIds } from './api/folders';
import type { Mail } from './api/generated';
import { useCalls } from './hooks';

type Changes = Partial<Pick<Mail, 'read' | 'starred' | 'important' | 'labels' | 'folder'>>;

export interface MailActions {
  /** With the key of a message, it says so and offers Undo. */
  change: (mails: Mail[], changes: Changes | ((mail: Mail) => Changes), messageKey?: string) => void;
  move: (mails: Mail[], folder: number) => void;
  /** Moves to Trash or, from there, deletes for good after a question. */
  remove: (mails: Mail[]) => void;
}

/** `beforeLeaving` hears of messages that are about to leave their folder. */
export function useMailActions(beforeLeaving?: (mails: Mail[]) => void): MailActions {
  const { t } = useTranslation();
  const { act, call } = useCalls();
  const confirm = useConfirm();

  const change: MailActions['change'] = (mails, changes, messageKey) => {
    const changesTo = typeof changes === 'function' ? changes : () => changes;
    const patches = mails.map((mail) => ({ id: mail.id, ...changesTo(mail) }));
    const reversals = mails.map((mail) => ({
      id: mail.id,
      ...Object.fromEntries(Object.keys(changesTo(mail)).map((field) => [field, mail[field as keyof Mail]])),
    }));
    const patched = (mail: Mail): Mail => ({ ...mail, ...patches.find(({ id }) => id === mail.id) });
    const stays = (mail: Mail): boolean => patched(mail).folder === mail.folder;
    void act(
      'updateMails',
      { body: { mails: patches } },
      {
        preview: {
          mail: patched,
          mails: (page) => ({ ...page, items: page.items.filter(stays).map(patched) }),
        },
        message: messageKey && t(messageKey, { count: mails.length }),
        undo: () => call('updateMails', { body: { mails: reversals } }),
      },
    );
  };

  function move(mails: Mail[], folder: number): void {
    beforeLeaving?.(mails);
    change(mails, { folder }, folder === folderIds.trash ? 'done.trashed' : 'done.moved');
  }

  async function erase(mails: Mail[]): Promise<void> {
    const count = mails.length;
    const question = {
      title: t('erase.question', { count }),
      text: t('erase.warning'),
      confirmLabel: t('actions.erase'),
      destructive: true,
    };
    if (!(await confirm(question))) return;
    beforeLeaving?.(mails);
    await act(
      'deleteMails',
      { body: { selectedMailIds: mails.map(({ id }) => id) } },
      { message: t('done.erased', { count }) },
    );
  }

  return {
    change,
    move,
    remove: (mails) =>
      mails.every(({ folder }) => folder === folderIds.trash)
        ? void erase(mails)
        : move(mails, folderIds.trash),
  };
}
