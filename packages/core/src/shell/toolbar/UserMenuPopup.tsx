import { Divider, Menu, MenuItem } from '@mui/material';
import api from 'dashloom:icon/api';
import devices from 'dashloom:icon/devices';
import key from 'dashloom:icon/key';
import lock from 'dashloom:icon/lock';
import login from 'dashloom:icon/login';
import logout from 'dashloom:icon/logout';
import personAdd from 'dashloom:icon/person_add';
import restart from 'dashloom:icon/restart_alt';
import shield from 'dashloom:icon/shield';
import tokenIcon from 'dashloom:icon/vpn_key';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useCoreCalls } from '../../client/coreApi';
import { useRuntime } from '../../client/Runtime';
import { useContributions } from '../../client/useContributions';
import { useUser } from '../../client/useSession';
import { useEntryTitle } from '../../i18n/useEntryTitle';
import { Icon, type IconSource } from '../../ui/Icon';
import { useConfirm } from '../../ui/useDialog';
import { canLock } from '../auth/lock';
import { JWT } from '../runtime/jwtProvider';

interface UserMenuPopupProps {
  anchor: HTMLElement | undefined;
  close: () => void;
}

export default function UserMenuPopup({ anchor, close }: UserMenuPopupProps): ReactElement {
  const { t } = useTranslation();
  const titleOf = useEntryTitle();
  const user = useUser();
  const { app, session } = useRuntime();
  const { backend } = app;
  const contributed = useContributions('userMenu');
  const { act } = useCoreCalls();
  const confirm = useConfirm();

  async function resetSampleData(): Promise<void> {
    close();
    if (
      await confirm({
        title: t('samples.question'),
        text: t('samples.warning'),
        confirmLabel: t('samples.confirm'),
        destructive: true,
      })
    ) {
      await act('resetSampleData', {}, { message: t('samples.done') });
    }
  }

  const link = (to: string, title: string, icon: IconSource | undefined): ReactElement => (
    <MenuItem key={to} component={Link} to={to} onClick={close}>
      {icon && <Icon icon={icon} fontSize="small" color="action" />}
      {title}
    </MenuItem>
  );
  const links = user
    ? [
        ...contributed.map((entry) => link(entry.url ?? '/', titleOf(entry), entry.icon)),
        ...(user.from === JWT ? [link('/change-password', t('auth.change.title'), key)] : []),
        ...(backend.kind === 'remote'
          ? []
          : [
              user.from === JWT && link('/two-factor', t('auth.twoFactor'), shield),
              link('/sessions', t('auth.sessions.title'), devices),
              link('/api-tokens', t('menu.apiTokens'), tokenIcon),
              link('/api-reference', t('menu.apiReference'), api),
            ]),
        canLock(user) && (
          <MenuItem key="lock" onClick={() => session.send({ type: 'LOCK' })}>
            <Icon icon={lock} fontSize="small" color="action" />
            {t('auth.lock.menu')}
          </MenuItem>
        ),
        link('/logout', t('auth.logout'), logout),
      ]
    : [
        link('/login', t('auth.login'), login),
        ...(backend.signUp.enabled && !backend.passwordsOff
          ? [link('/register', t('auth.register'), personAdd)]
          : []),
      ];

  return (
    <Menu open={!!anchor} anchorEl={anchor} onClose={close}>
      {links}
      {backend.kind === 'mock' && <Divider component="li" />}
      {backend.kind === 'mock' && (
        <MenuItem onClick={() => void resetSampleData()}>
          <Icon icon={restart} fontSize="small" color="action" />
          {t('samples.reset')}
        </MenuItem>
      )}
    </Menu>
  );
}
