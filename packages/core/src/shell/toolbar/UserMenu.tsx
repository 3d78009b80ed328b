import { Box, ButtonBase, Divider, Menu, MenuItem, Typography } from '@mui/material';
import key from 'dashloom:icon/key';
import login from 'dashloom:icon/login';
import logout from 'dashloom:icon/logout';
import personAdd from 'dashloom:icon/person_add';
import restart from 'dashloom:icon/restart_alt';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useCoreCalls } from '../../client/coreApi';
import { useRuntime } from '../../client/Runtime';
import { useContributions } from '../../client/useContributions';
import { useUser } from '../../client/useSession';
import { useTitle } from '../../i18n/useTitle';
import { Avatar } from '../../ui/Avatar';
import { Icon, type IconSource } from '../../ui/Icon';
import { useConfirm } from '../../ui/useDialog';
import { JWT } from '../runtime/jwtProvider';

export function UserMenu(): ReactElement {
  const { t } = useTranslation();
  const titleOf = useTitle();
  const user = useUser();
  const { backend } = useRuntime().app;
  const contributed = useContributions('userMenu');
  const { act } = useCoreCalls();
  const confirm = useConfirm();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const close = (): void => setAnchor(undefined);
  const name = user ? user.data.displayName || user.data.email : t('shell.guest');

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
        link('/logout', t('auth.logout'), logout),
      ]
    : [
        link('/login', t('auth.login'), login),
        ...(backend.signUp.enabled ? [link('/register', t('auth.register'), personAdd)] : []),
      ];

  return (
    <>
      <ButtonBase
        aria-label={t('shell.userMenu', { name })}
        aria-haspopup="menu"
        aria-expanded={!!anchor}
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
        sx={{
          flex: 'none',
          gap: 1.25,
          ml: 0.5,
          p: 0.5,
          pr: { md: 1 },
          borderRadius: 1,
          textAlign: 'start',
          '&:hover': { bgcolor: 'action.hover' },
        }}
      >
        <Avatar name={user?.data.displayName} src={user?.data.photoURL} />
        <Box sx={{ display: { xs: 'none', md: 'block' }, maxWidth: 160 }}>
          <Typography noWrap variant="subtitle2" component="div" sx={{ lineHeight: 1.3 }}>
            <bdi>{name}</bdi>
          </Typography>
          <Typography noWrap variant="caption" component="div" color="textSecondary">
            {user?.role.map((role) => t(`roles.${role}`, { defaultValue: role })).join(', ')}
          </Typography>
        </Box>
      </ButtonBase>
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
    </>
  );
}
