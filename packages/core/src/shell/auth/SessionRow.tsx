import { Box, Button, Chip, Typography } from '@mui/material';
import Bowser from 'bowser';
import computer from 'dashloom:icon/computer';
import phone from 'dashloom:icon/mobile';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormats } from '../../i18n/useFormats';
import type { SessionSummary } from '../../endpoints/generated';
import { Icon } from '../../ui/Icon';
import { accessRow } from './accessRow';

interface SessionRowProps {
  session: SessionSummary;
  onEnd: (device: string) => void;
}

export function SessionRow({ session, onEnd }: SessionRowProps): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const { isCurrent, userAgent, address, startedAt, usedAt } = session;
  const { browser, os, platform } = Bowser.parse(userAgent || ' ');
  const device =
    browser.name && os.name
      ? t('auth.sessions.device', { browser: browser.name, system: os.name })
      : browser.name || userAgent || t('auth.sessions.unknownDevice');
  return (
    <Box component="li" sx={accessRow}>
      <Icon
        icon={platform.type === 'mobile' ? phone : computer}
        color="action"
        sx={{ display: { xs: 'none', sm: 'block' } }}
      />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1 }}>
          <Typography variant="subtitle2" component="div" noWrap>
            {device}
          </Typography>
          {isCurrent && (
            <Chip size="small" color="primary" variant="outlined" label={t('auth.sessions.current')} />
          )}
        </Box>
        <Typography
          variant="body2"
          color="textSecondary"
          sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 2, mt: 0.25 }}
        >
          <span>{t('auth.sessions.started', { time: formats.dateTime(startedAt) })}</span>
          {!isCurrent && <span>{t('auth.sessions.used', { time: formats.dateTime(usedAt) })}</span>}
          {address && <bdi dir="ltr">{address}</bdi>}
        </Typography>
      </Box>
      {!isCurrent && (
        <Button
          variant="outlined"
          color="inherit"
          size="small"
          sx={{ flex: 'none' }}
          aria-label={`${t('auth.sessions.end')}: ${device}`}
          onClick={() => onEnd(device)}
        >
          {t('auth.sessions.end')}
        </Button>
      )}
    </Box>
  );
}
