import { Icon, LabelChip, type AccountSummary } from '@dashloom/core';
import { Box, Stack, Tooltip, Typography, useTheme } from '@mui/material';
import warning from 'dashloom:icon/warning';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

export function AccountStatus({
  account: { status, mailError, provider, providerRoles, hasTwoFactor },
}: {
  account: AccountSummary;
}): ReactElement {
  const { t } = useTranslation();
  const { palette } = useTheme();
  const color = {
    active: palette.success.main,
    invited: palette.warning.light,
    disabled: palette.text.disabled,
  }[status];
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', columnGap: 1, rowGap: 0.25 }}>
      <LabelChip label={{ id: status, title: t(`status.${status}`), color }} />
      {provider && (
        <Typography variant="caption" color={providerRoles === 'refused' ? 'error' : 'textSecondary'}>
          {t(providerRoles === 'refused' ? 'refusedBy' : 'signsInWith', {
            provider: provider === 'oidc' ? 'OpenID' : capitalised(provider),
          })}
        </Typography>
      )}
      {hasTwoFactor && (
        <Typography variant="caption" color="textSecondary">
          {t('twoFactor.isOn')}
        </Typography>
      )}
      {mailError && (
        <Tooltip title={t('mailFailed', { reason: mailError })} enterTouchDelay={0}>
          <Box role="img" tabIndex={0} sx={{ display: 'flex' }}>
            <Icon icon={warning} color="error" fontSize="small" />
          </Box>
        </Tooltip>
      )}
    </Stack>
  );
}
