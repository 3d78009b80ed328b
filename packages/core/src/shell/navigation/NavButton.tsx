import { Box, ButtonBase, type ButtonBaseProps, type Theme } from '@mui/material';
import openInNew from 'dashloom:icon/open_in_new';
import type { ReactElement } from 'react';
import { useEntryTitle } from '../../i18n/useEntryTitle';
import type { NavigationItem } from '../../manifest/resolved';
import { Icon } from '../../ui/Icon';
import { NavBadge } from './NavBadge';
import { linkProps } from './navTarget';

const styles = {
  width: '100%',
  height: 40,
  gap: 1.5,
  px: 1.5,
  justifyContent: 'flex-start',
  isolation: 'isolate',
  font: 'inherit',
  fontWeight: 500,
  color: 'text.secondary',
  whiteSpace: 'nowrap',
  // The highlight is drawn apart, so that it can be inset without moving the padding.
  '&::before': {
    content: '""',
    position: 'absolute',
    insetBlock: 1,
    insetInline: 'var(--nav-inset, 0px)',
    zIndex: -1,
    borderRadius: 1,
    transition: 'background-color 400ms',
  },
  '&:hover': { color: 'text.primary', '&::before': { bgcolor: 'action.hover' } },
  '&.active': {
    color: 'text.primary',
    fontWeight: 600,
    '&::before': { bgcolor: 'action.selected' },
    '& .mark': { color: 'primary.main' },
  },
  '&.Mui-focusVisible': {
    outline: 0,
    '&::before': { outline: ({ palette }: Theme) => `2px solid ${palette.primary.main}`, outlineOffset: -2 },
  },
};

/** An entry's icon, title and badge, as a link if it has an address and no children. */
export function NavButton({
  item,
  children,
  ...props
}: ButtonBaseProps & { item: NavigationItem }): ReactElement {
  const title = useEntryTitle()(item);
  return (
    <ButtonBase {...(item.children ? {} : linkProps(item))} {...props} sx={styles}>
      {item.icon && <Icon icon={item.icon} className="mark" />}
      <Box
        component="span"
        className="title"
        sx={{ flex: 1, overflow: 'hidden', textOverflow: 'ellipsis', textAlign: 'start' }}
      >
        {title}
      </Box>
      {item.badge && <NavBadge plugin={item.plugin} badge={item.badge} />}
      {item.type === 'link' && (item.target ?? '_blank') === '_blank' && (
        <Icon icon={openInNew} mirrored sx={{ fontSize: 16 }} />
      )}
      {children}
    </ButtonBase>
  );
}
