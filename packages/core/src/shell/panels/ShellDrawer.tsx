import { Box, Drawer, Typography } from '@mui/material';
import closeIcon from 'dashloom:icon/close';
import { useId, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '../../ui/ActionButton';
import { BAR_HEIGHT } from '../layout/planLayout';

interface ShellDrawerProps {
  title: string;
  width: number;
  open: boolean;
  onClose: () => void;
  children: ReactNode;
}

export function ShellDrawer({ title, width, open, onClose, children }: ShellDrawerProps): ReactElement {
  const { t } = useTranslation();
  const titleId = useId();
  return (
    // The page stays undimmed, since settings are judged by how it looks.
    <Drawer
      open={open}
      anchor="right"
      onClose={onClose}
      slotProps={{
        backdrop: { invisible: true },
        paper: { 'aria-labelledby': titleId, sx: { width, maxWidth: '90vw' } },
      }}
    >
      <Box
        sx={{
          flex: 'none',
          height: BAR_HEIGHT,
          pl: 2.5,
          pr: 1.5,
          display: 'flex',
          alignItems: 'center',
          justifyContent: 'space-between',
          borderBottom: 1,
          borderColor: 'divider',
        }}
      >
        <Typography id={titleId} variant="h3" component="h2">
          {title}
        </Typography>
        <ActionButton label={t('common.close')} icon={closeIcon} onClick={onClose} />
      </Box>
      <Box sx={{ overflowY: 'auto', position: 'relative' }}>{children}</Box>
    </Drawer>
  );
}

export function DrawerSection({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactElement {
  const titleId = useId();
  return (
    <Box
      component="section"
      aria-labelledby={titleId}
      sx={{
        px: 2.5,
        py: 2,
        display: 'grid',
        gridTemplateColumns: '100%',
        gap: 1,
        '& + &': { borderTop: 1, borderColor: 'divider' },
      }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between' }}>
        <Typography id={titleId} variant="overline" component="h3" color="textSecondary">
          {title}
        </Typography>
        {action}
      </Box>
      {children}
    </Box>
  );
}
