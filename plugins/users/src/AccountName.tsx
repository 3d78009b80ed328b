import { Avatar, useUser, type AccountSummary } from '@dashloom/core';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function AccountName({
  account,
  children,
}: {
  account: AccountSummary;
  children?: ReactNode;
}): ReactElement {
  const { t } = useTranslation();
  const isMe = useUser()?.uuid === account.id;
  return (
    <Stack direction="row" sx={{ alignItems: children ? 'flex-start' : 'center', gap: 1.5 }}>
      <Avatar name={account.displayName} src={account.photoURL} />
      <Box sx={{ minWidth: 0, overflowWrap: 'anywhere' }}>
        <Typography sx={{ fontWeight: 500 }}>
          <bdi>{account.displayName}</bdi>
          {isMe && (
            <Typography
              component="span"
              variant="caption"
              color="textSecondary"
              sx={{ mx: 1, whiteSpace: 'nowrap' }}
            >
              {t('you')}
            </Typography>
          )}
        </Typography>
        {children}
      </Box>
    </Stack>
  );
}
