import { Icon, LabelChip, type AccountSummary } from '@dashloom/core';
import { Box, Stack, Tooltip, useTheme } from '@mui/material';
import warning from 'dashloom:icon/warning';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export function AccountStatus({
  account: { status, mailError, provider },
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
    <Stack direction="row" sx={{ alignItems: 'center', gap: 1 }}>
      <LabelChip label={{ id: status, title: t(`status.${status}`), color }} />
      {provider && <LabelChip label={{ id: provider, title: provider, color }} />}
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
