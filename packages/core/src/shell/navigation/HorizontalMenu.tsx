import { Box, Divider, Paper, useTheme } from '@mui/material';
import next from 'dashloom:icon/chevron_right';
import expand from 'dashloom:icon/keyboard_arrow_down';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import type { NavigationItem } from '../../manifest/resolved';
import { Icon } from '../../ui/Icon';
import { usePopups } from '../../ui/popups/usePopups';
import { NavButton } from './NavButton';
import { holdsPage } from './navTarget';

const HOVER_DEBOUNCE = 150;

/** A group or a collapse. It opens on hover, and by click or key for those who do not hover. */
function Submenu({ item, isNested }: { item: NavigationItem; isNested?: boolean }): ReactElement {
  const { pathname } = useLocation();
  const { direction } = useTheme();
  const popups = usePopups(true);
  const [holder, setHolder] = useState<HTMLElement | null>(null);
  const [isOpen, setIsOpen] = useState(false);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  function show(open: boolean, delay = 0): void {
    clearTimeout(timer.current);
    if (delay) timer.current = setTimeout(() => setIsOpen(open), delay);
    else setIsOpen(open);
  }

  return (
    <li
      ref={setHolder}
      onPointerEnter={({ pointerType }) => pointerType === 'mouse' && show(true, HOVER_DEBOUNCE)}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && show(false, HOVER_DEBOUNCE)}
      onBlur={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget) || currentTarget.matches(':hover') || show(false)
      }
      onClick={({ target }) => (target as Element).closest('a') && show(false)}
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || !isOpen) return;
        event.stopPropagation();
        show(false);
        holder?.querySelector('button')?.focus();
      }}
    >
      <NavButton
        item={item}
        className={holdsPage(item, pathname) ? 'active' : undefined}
        aria-expanded={isOpen}
        // A mouse has opened it by the time that it clicks, so its click must not close it.
        onClick={({ nativeEvent }) => show(!isOpen || (nativeEvent as PointerEvent).pointerType === 'mouse')}
      >
        <Icon icon={isNested ? next : expand} mirrored fontSize="small" sx={{ mx: -0.5 }} />
      </NavButton>
      {popups && (
        <popups.Popper
          open={isOpen}
          anchorEl={holder}
          role="presentation"
          // Left in place, its links follow their button in the tab order.
          disablePortal
          popperOptions={{ strategy: 'fixed' }}
          modifiers={[
            { name: 'computeStyles', options: { gpuAcceleration: false } },
            { name: 'offset', options: { offset: isNested ? [-6, 6] : [0, 6] } },
            { name: 'preventOverflow', options: { altBoundary: false, padding: 8 } },
            { name: 'flip', enabled: !!isNested, options: { altBoundary: false } },
          ]}
          placement={isNested ? (direction === 'rtl' ? 'left-start' : 'right-start') : 'bottom-start'}
          sx={{ zIndex: 1 }}
        >
          <Paper sx={{ p: 0.75, minWidth: 220, maxHeight: 'calc(100dvh - 144px)', overflowY: 'auto' }}>
            <HorizontalMenu items={item.children ?? []} isNested />
          </Paper>
        </popups.Popper>
      )}
    </li>
  );
}

export function HorizontalMenu({
  items,
  isNested,
}: {
  items: NavigationItem[];
  isNested?: boolean;
}): ReactElement {
  return (
    <Box
      component="ul"
      sx={[{ m: 0, p: 0, listStyle: 'none' }, !isNested && { display: 'flex', gap: 0.5, overflowX: 'auto' }]}
    >
      {items.map((item) =>
        item.type === 'group' || item.type === 'collapse' ? (
          <Submenu key={item.id} item={item} isNested={isNested} />
        ) : (
          <li key={item.id}>
            {item.type === 'divider' ? (
              <Divider
                orientation={isNested ? 'horizontal' : 'vertical'}
                sx={isNested ? { my: 0.75 } : { mx: 0.75 }}
              />
            ) : (
              <NavButton item={item} />
            )}
          </li>
        ),
      )}
    </Box>
  );
}
