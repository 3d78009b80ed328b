import { Icon, useRouteAddress } from '@dashloom/core';
import { Link, List, ListItem, Typography } from '@mui/material';
import checkCircle from 'dashloom:icon/check_circle';
import lock from 'dashloom:icon/lock';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router-dom';

const groups = ['admin', 'staff', 'onlyGuest'] as const;

export type RoleGroup = (typeof groups)[number];

/** All the examples, with what their guards would say to this visitor. */
export function ExampleList(): ReactElement {
  const { t } = useTranslation();
  const routeAddress = useRouteAddress();
  return (
    <List disablePadding aria-label={t('guards.examples')}>
      {groups.map((group) => {
        const address = routeAddress(`${group}Example`);
        const title = t(`guards.${group}.title`);
        return (
          <ListItem
            key={group}
            disableGutters
            sx={{ gap: 1.5, py: 1.5, borderTop: 1, borderColor: 'divider' }}
          >
            <Icon
              icon={address ? checkCircle : lock}
              color={address ? 'success' : 'action'}
              fontSize="small"
            />
            {address ? (
              <Link component={NavLink} to={address} underline="hover">
                {title}
              </Link>
            ) : (
              title
            )}
            <Typography variant="body2" color="textSecondary" sx={{ ml: 'auto' }}>
              {t(address ? 'guards.open' : 'guards.closed')}
            </Typography>
          </ListItem>
        );
      })}
    </List>
  );
}
