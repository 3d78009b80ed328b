import { Box, Collapse, Divider, Typography } from '@mui/material';
import expand from 'dashloom:icon/keyboard_arrow_down';
import { useId, useState, type ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { useEntryTitle } from '../../i18n/useEntryTitle';
import type { NavigationItem } from '../../manifest/resolved';
import { Icon } from '../../ui/Icon';
import { NavButton } from './NavButton';
import { holdsPage } from './navTarget';

interface EntryProps {
  item: NavigationItem;
  level: number;
}

/** At the top level, this centres the icon in the folded navbar. */
const paddingAt = (level: number): object => ({
  paddingInlineStart: level === 0 ? 21 : Math.min(40 + 16 * level, 80),
  paddingInlineEnd: 21,
});

function CollapseEntry({ item, level }: EntryProps): ReactElement {
  const { pathname } = useLocation();
  const isCurrent = holdsPage(item, pathname);
  const [state, setState] = useState({ pathname, isOpen: isCurrent });
  if (state.pathname !== pathname) setState({ pathname, isOpen: state.isOpen || isCurrent });
  return (
    <>
      <NavButton
        item={item}
        style={paddingAt(level)}
        data-current={isCurrent}
        aria-expanded={state.isOpen}
        onClick={() => setState({ pathname, isOpen: !state.isOpen })}
      >
        <Icon
          icon={expand}
          fontSize="small"
          sx={{ rotate: state.isOpen ? '180deg' : '0deg', transition: 'rotate 200ms' }}
        />
      </NavButton>
      <Collapse in={state.isOpen} unmountOnExit>
        <VerticalMenu items={item.children ?? []} level={level + 1} />
      </Collapse>
    </>
  );
}

function GroupEntry({ item, level }: EntryProps): ReactElement {
  const id = useId();
  const title = useEntryTitle()(item);
  return (
    <>
      <Typography
        id={id}
        noWrap
        variant="overline"
        component="div"
        color="textSecondary"
        className="group"
        style={paddingAt(level)}
        // An ellipsis would stay behind when the folded navbar hides the title.
        sx={{ pt: 2, pb: 0.75, position: 'relative', textOverflow: 'clip' }}
      >
        <span className="title">{title}</span>
      </Typography>
      <VerticalMenu items={item.children ?? []} level={level} labelledBy={id} />
    </>
  );
}

function Entry({ item, level }: EntryProps): ReactElement {
  if (item.type === 'divider') return <Divider sx={{ my: 1, mx: 1.5 }} />;
  if (item.type === 'group') return <GroupEntry item={item} level={level} />;
  return item.type === 'collapse' ? (
    <CollapseEntry item={item} level={level} />
  ) : (
    <NavButton item={item} style={paddingAt(level)} />
  );
}

export function VerticalMenu({
  items,
  level = 0,
  labelledBy,
}: {
  items: NavigationItem[];
  level?: number;
  labelledBy?: string;
}): ReactElement {
  return (
    <Box
      component="ul"
      aria-labelledby={labelledBy}
      sx={{ m: 0, p: 0, listStyle: 'none', '--nav-inset': '12px' }}
    >
      {items.map((item) => (
        <li key={item.id}>
          <Entry item={item} level={level} />
        </li>
      ))}
    </Box>
  );
}
