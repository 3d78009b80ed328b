import { Box, ListItemButton, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { NavLink } from 'react-router-dom';
import { useFormats } from '../../i18n/useFormats';
import { Icon, type IconSource } from '../Icon';
import { ColorDot } from '../LabelChip';
import { OneLine } from '../OneLine';

export interface SidebarLink {
  to: string;
  title: string;
  icon?: IconSource;
  /** A dot in place of an icon. */
  color?: string;
  /** It is current only at its own address, and not beneath it. */
  end?: boolean;
  /** Hidden at zero. */
  count?: number;
}

export interface SidebarNavProps {
  title: string;
  links: SidebarLink[];
  /** A button beneath the links, such as one that adds to them. */
  action?: { title: string; icon: IconSource; run: () => void };
}

const row = { px: 1.5, py: 0, minHeight: 36 };

/** A titled list of links, such as folders or labels. */
export function SidebarNav({ title, links, action }: SidebarNavProps): ReactElement {
  const formats = useFormats();
  return (
    <Box sx={{ '& + &': { mt: 2.5 } }}>
      <Typography variant="overline" component="h2" color="textSecondary" sx={{ px: 1.5, mb: 0.5 }}>
        {title}
      </Typography>
      <Box
        component="ul"
        sx={{ m: 0, p: 0, listStyle: 'none', display: 'grid', gridTemplateColumns: '100%', gap: '2px' }}
      >
        {links.map(({ to, title: text, icon, color, end, count }) => (
          <li key={to}>
            <ListItemButton
              component={NavLink}
              to={to}
              end={end}
              sx={{
                ...row,
                '& svg': { color: 'text.secondary' },
                '&.active': {
                  bgcolor: 'action.selected',
                  fontWeight: 600,
                  '& svg': { color: 'primary.main' },
                },
              }}
            >
              <Box sx={{ width: 20, flex: 'none', display: 'flex', justifyContent: 'center' }}>
                {icon ? <Icon icon={icon} fontSize="small" /> : <ColorDot color={color} />}
              </Box>
              <OneLine component="span" sx={{ flex: 1, fontWeight: 'inherit' }}>
                {text}
              </OneLine>
              {!!count && (
                <Typography variant="caption" color="textSecondary">
                  {formats.number(count)}
                </Typography>
              )}
            </ListItemButton>
          </li>
        ))}
      </Box>
      {action && (
        <ListItemButton
          component="button"
          sx={{ ...row, width: '100%', mt: '2px', font: 'inherit', fontWeight: 560, color: 'primary.main' }}
          onClick={action.run}
        >
          <Icon icon={action.icon} fontSize="small" />
          {action.title}
        </ListItemButton>
      )}
    </Box>
  );
}
