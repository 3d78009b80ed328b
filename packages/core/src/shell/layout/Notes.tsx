import { Box, Link, Typography } from '@mui/material';
import close from 'dashloom:icon/close';
import info from 'dashloom:icon/info';
import warning from 'dashloom:icon/warning';
import { useSyncExternalStore, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { createPath, Link as RouterLink, useLocation } from 'react-router-dom';
import { useRuntime } from '../../client/Runtime';
import { useUser } from '../../client/useSession';
import { ActionButton } from '../../ui/ActionButton';
import { Icon } from '../../ui/Icon';

const strip = {
  flex: 'none',
  display: 'flex',
  alignItems: 'center',
  gap: 1.5,
  minHeight: 44,
  py: 0.5,
  pl: { xs: 2, sm: 3 },
  pr: { xs: 1, sm: 2 },
  bgcolor: 'action.selected',
  displayPrint: 'none',
};

/** What a user should know on every page. */
export function Notes(): ReactElement {
  const { t } = useTranslation();
  const { local, isMemoryOnly } = useRuntime();
  const { guestNoteDismissed } = useSyncExternalStore(local.subscribe, local.get);
  const from = createPath(useLocation());
  const isGuest = !useUser();
  return (
    <>
      {useSyncExternalStore(isMemoryOnly.subscribe, isMemoryOnly.get) && (
        <Box role="alert" sx={strip}>
          <Icon icon={warning} color="warning" fontSize="small" />
          <Typography variant="body2">{t('shell.memoryOnly')}</Typography>
        </Box>
      )}
      {isGuest && guestNoteDismissed !== true && (
        <Box role="note" sx={strip}>
          <Icon icon={info} color="primary" fontSize="small" />
          <Typography variant="body2" sx={{ flex: 1 }}>
            {t('shell.guestNote')}{' '}
            <Link
              component={RouterLink}
              to="/login"
              state={{ from }}
              color="inherit"
              sx={{ display: 'inline-block' }}
            >
              {t('shell.guestNoteLink')}
            </Link>
          </Typography>
          <ActionButton
            size="small"
            label={t('shell.dismissNote')}
            icon={close}
            onClick={() => local.update({ guestNoteDismissed: true })}
          />
        </Box>
      )}
    </>
  );
}
