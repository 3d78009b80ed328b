import { Box } from '@mui/material';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRuntime } from '../../client/Runtime';
import { useSettings } from '../../client/useSettings';
import { Brand } from '../Brand';
import { FOLDED_WIDTH, NAVBAR_WIDTH, type LayoutPlan } from '../layout/planLayout';
import { ZoneTheme } from '../ZoneTheme';
import { NavbarContent } from './NavbarContent';

const iconsOnly = {
  '& .menu': { scrollbarWidth: 'none' },
  '& .title, & svg:not(.mark)': { opacity: 0 },
  '& .MuiCollapse-root': { display: 'none' },
  '& .group::after': {
    content: '""',
    position: 'absolute',
    left: 24,
    top: 24,
    width: 16,
    borderTop: 1,
    opacity: 0.5,
  },
  '& .badge': {
    position: 'absolute',
    top: 2,
    left: 34,
    minWidth: 16,
    px: 0.5,
    fontSize: '0.625rem',
    lineHeight: '16px',
  },
  '& [data-current=true] .mark': { color: 'primary.main' },
};

export function SideNavbar({ plan: { above, beneath, brandIn } }: { plan: LayoutPlan }): ReactElement {
  const { t } = useTranslation();
  const { navbar } = useRuntime();
  const { folded, position } = useSettings().layout.config.navbar;
  const isPointedAt = useSelector(navbar, (state) => state.matches({ folded: 'open' }));
  const isNarrow = folded && !isPointedAt;
  const enter = (): void => navbar.send({ type: 'POINTER_ENTER' });
  const leave = (): void => navbar.send({ type: 'POINTER_LEAVE' });

  return (
    <ZoneTheme zone="navbar">
      {/* This keeps the navbar's place, so that opening it on hover covers the page and does not move it. */}
      <Box
        sx={{
          flex: 'none',
          position: 'relative',
          width: folded ? FOLDED_WIDTH : NAVBAR_WIDTH,
          transition: 'width 200ms',
          zIndex: 1120,
          displayPrint: 'none',
        }}
      >
        <Box
          component="nav"
          aria-label={t('shell.mainMenu')}
          onMouseEnter={enter}
          onMouseLeave={leave}
          onFocus={({ target }) => target.matches(':focus-visible') && enter()}
          onBlur={({ currentTarget, relatedTarget }) =>
            currentTarget.contains(relatedTarget) || currentTarget.matches(':hover') || leave()
          }
          sx={[
            {
              position: 'absolute',
              insetBlock: 0,
              [position]: 0,
              width: isNarrow ? FOLDED_WIDTH : NAVBAR_WIDTH,
              transition: 'width 200ms',
              bgcolor: 'background.paper',
              color: 'text.primary',
            },
            ({ palette, shadows }) => ({
              boxShadow:
                folded && isPointedAt
                  ? shadows[1]
                  : `inset ${position === 'left' ? -1 : 1}px 0 ${palette.divider}`,
            }),
            isNarrow && iconsOnly,
          ]}
        >
          <Box
            sx={{
              position: 'sticky',
              top: above,
              height: '100%',
              maxHeight: `calc(100dvh - ${above + beneath}px)`,
              display: 'flex',
              flexDirection: 'column',
              overflow: 'hidden',
            }}
          >
            <NavbarContent header={brandIn === 'navbar' && <Brand logoOnly={isNarrow} />} />
          </Box>
        </Box>
      </Box>
    </ZoneTheme>
  );
}
