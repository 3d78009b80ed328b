import { Box } from '@mui/material';
import { useSelector } from '@xstate/react';
import closeIcon from 'dashloom:icon/close';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRuntime } from '../../client/Runtime';
import { useSettings } from '../../client/useSettings';
import { ActionButton } from '../../ui/ActionButton';
import { Brand } from '../Brand';
import { NAVBAR_WIDTH } from '../layout/planLayout';
import { ZoneTheme } from '../ZoneTheme';
import { NavbarContent } from './NavbarContent';
import { LazyDrawer } from '../../ui/popups/LazyDrawer';

export function MobileNavbar(): ReactElement {
  const { t } = useTranslation();
  const { navbar } = useRuntime();
  const { position } = useSettings().layout.config.navbar;
  const isOpen = useSelector(navbar, (state) => state.matches({ mobile: 'open' }));
  const close = (): void => navbar.send({ type: 'CLOSE_MOBILE' });
  const header = (
    <>
      <Brand />
      <ActionButton label={t('common.close')} icon={closeIcon} onClick={close} />
    </>
  );
  return (
    <ZoneTheme zone="navbar">
      <LazyDrawer
        open={isOpen}
        anchor={position}
        onClose={close}
        slotProps={{ paper: { 'aria-label': t('shell.mainMenu'), sx: { width: NAVBAR_WIDTH } } }}
      >
        <Box
          component="nav"
          aria-label={t('shell.mainMenu')}
          sx={{ height: '100%', display: 'flex', flexDirection: 'column' }}
          onClick={({ target }) => (target as Element).closest('a') && close()}
        >
          <NavbarContent header={header} />
        </Box>
      </LazyDrawer>
    </ZoneTheme>
  );
}
