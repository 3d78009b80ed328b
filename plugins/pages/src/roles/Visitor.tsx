import { Avatar, useRouteAddress, useUser } from '@dashloom/core';
import { Box, Button, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

/** The visitor's name and roles, and the way to become someone else. */
export function Visitor(): ReactElement {
  const { t } = useTranslation();
  const user = useUser();
  const address = useRouteAddress()(user ? 'logout' : 'login');
  const roles = user?.role.map((role) => t(`roles.${role}`, { ns: 'core', defaultValue: role }));
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 1.5 }}>
      <Avatar name={user?.data.displayName} src={user?.data.photoURL} size={44} />
      <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
        <Typography variant="h4" component="p">
          <bdi>{user ? user.data.displayName : t('guards.guest')}</bdi>
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {roles?.join(' · ') ?? t('guards.noRole')}
        </Typography>
      </Box>
      {address && (
        <Button
          variant={user ? 'outlined' : 'contained'}
          color={user ? 'inherit' : 'primary'}
          component={Link}
          to={address}
        >
          {t(user ? 'guards.signOut' : 'guards.signIn')}
        </Button>
      )}
    </Stack>
  );
}
