import {
  ActionMenu,
  Icon,
  useConfirm,
  usePasswordSignIn,
  useUser,
  type AccountSummary,
  type IconSource,
  type IssuedLink,
  type MenuAction,
} from '@dashloom/core';
import block from 'dashloom:icon/block';
import checkCircle from 'dashloom:icon/check_circle';
import bin from 'dashloom:icon/delete';
import edit from 'dashloom:icon/edit';
import linkIcon from 'dashloom:icon/link';
import more from 'dashloom:icon/more_vert';
import removeShield from 'dashloom:icon/remove_moderator';
import tokenIcon from 'dashloom:icon/vpn_key';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCalls } from './hooks';

export interface AccountEvents {
  onEdit: (account: AccountSummary) => void;
  onLink: (link: IssuedLink) => void;
  onTokens: (account: AccountSummary) => void;
}

export function AccountActions({
  account,
  onEdit,
  onLink,
  onTokens,
}: AccountEvents & { account: AccountSummary }): ReactElement {
  const { t, i18n } = useTranslation();
  const { act, call } = useCalls();
  const confirm = useConfirm();
  const { id, status, displayName: name, email } = account;
  const hasPasswords = usePasswordSignIn();
  const isMe = useUser()?.uuid === id;

  const setDisabled = (disabled: boolean): Promise<boolean> =>
    act(
      'updateAccount',
      { body: { id, disabled } },
      {
        message: t(disabled ? 'done.disabled' : 'done.enabled', { name }),
        undo: () => call('updateAccount', { body: { id, disabled: !disabled } }),
      },
    );
  const issueLink = (): Promise<boolean> =>
    act('resetAccountPassword', { body: { id, language: i18n.language } }, { onReply: onLink });
  async function cancelInvitation(): Promise<void> {
    const question = {
      title: t('cancel.title'),
      text: t('cancel.text', { email: `\u2066${email}\u2069` }),
      confirmLabel: t('actions.cancel'),
      cancelLabel: t('cancel.keep'),
    };
    if (await confirm({ ...question, destructive: true }))
      await act('cancelInvitation', { body: { id } }, { message: t('done.cancelled') });
  }
  async function resetTwoFactor(): Promise<void> {
    const question = {
      title: t('twoFactor.question', { name }),
      text: t('twoFactor.warning'),
      confirmLabel: t('twoFactor.reset'),
    };
    if (await confirm({ ...question, destructive: true }))
      await act('resetTwoFactor', { body: { id } }, { message: t('done.twoFactorReset', { name }) });
  }

  const action = (key: string, icon: IconSource, run: MenuAction['run']): MenuAction => ({
    key,
    run,
    title: t(`actions.${key}`),
    mark: <Icon icon={icon} fontSize="small" color="action" />,
  });
  // Disabling an account has revoked its tokens.
  const tokens = status === 'disabled' ? [] : [action('tokens', tokenIcon, () => onTokens(account))];
  const byStatus = {
    active: [
      ...(account.provider || !hasPasswords ? [] : [action('reset', linkIcon, issueLink)]),
      ...(account.hasTwoFactor && !isMe ? [action('resetTwoFactor', removeShield, resetTwoFactor)] : []),
      ...(isMe ? [] : [action('disable', block, () => setDisabled(true))]),
    ],
    invited: [
      ...(hasPasswords ? [action('renew', linkIcon, issueLink)] : []),
      action('cancel', bin, cancelInvitation),
    ],
    disabled: [action('enable', checkCircle, () => setDisabled(false))],
  };
  return (
    <ActionMenu
      size="small"
      icon={more}
      label={t('actions.of', { name })}
      actions={[action('edit', edit, () => onEdit(account)), ...tokens, ...byStatus[status]]}
    />
  );
}
