import { Box, Button, Chip, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { API_TOKEN_PREFIX } from '../../api/apiTokenPrefix';
import type { ApiToken } from '../../endpoints/generated';
import { useFormats } from '../../i18n/useFormats';
import { accessRow } from '../auth/accessRow';
import { codeFont } from './codeFont';
import { usePluginTitle } from './usePluginTitle';

const line = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 2, mt: 0.25 };

export function ApiTokenRow({ token, onRevoke }: { token: ApiToken; onRevoke: () => void }): ReactElement {
  const { t } = useTranslation('core');
  const formats = useFormats();
  const titleOf = usePluginTitle();
  const { name, ending, readOnly, plugins, createdAt, expiresAt, usedAt, isExpired } = token;
  return (
    <Box component="li" sx={accessRow}>
      <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
        <Box sx={{ ...line, columnGap: 1, mt: 0 }}>
          <Typography variant="subtitle2" component="bdi">
            {name}
          </Typography>
          <Chip
            size="small"
            variant="outlined"
            label={t(readOnly ? 'tokens.readOnly' : 'tokens.readWrite')}
          />
          {isExpired && <Chip size="small" variant="outlined" color="error" label={t('tokens.expired')} />}
        </Box>
        <Typography variant="body2" sx={line}>
          <span>{plugins?.map(titleOf).join(' · ') ?? t('tokens.allApps')}</span>
          <Box component="code" dir="ltr" sx={{ ...codeFont, color: 'text.secondary' }}>
            {API_TOKEN_PREFIX}…{ending}
          </Box>
        </Typography>
        <Typography variant="body2" color="textSecondary" sx={line}>
          <span>{t('tokens.made', { date: formats.date(createdAt) })}</span>
          <span>
            {t(isExpired ? 'tokens.expiredOn' : 'tokens.expires', { date: formats.date(expiresAt) })}
          </span>
          <span>
            {usedAt ? t('auth.sessions.used', { time: formats.dateTime(usedAt) }) : t('tokens.unused')}
          </span>
        </Typography>
      </Box>
      <Button
        variant="outlined"
        color="inherit"
        size="small"
        sx={{ flex: 'none' }}
        aria-label={`${t('tokens.revoke')}: ${name}`}
        onClick={onRevoke}
      >
        {t('tokens.revoke')}
      </Button>
    </Box>
  );
}
