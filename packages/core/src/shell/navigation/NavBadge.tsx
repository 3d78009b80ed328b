import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useQueryOf } from '../../client/apiHooks';
import type { PluginClient } from '../../client/ClientApp';
import { useRuntime } from '../../client/Runtime';
import { useLoaded } from '../../client/useLoaded';
import { useFormats } from '../../i18n/useFormats';
import { useEntryTitle } from '../../i18n/useEntryTitle';
import type { NavigationItem } from '../../manifest/resolved';
import { useIsIdle } from '../useIsIdle';

type Badge = NonNullable<NavigationItem['badge']>;

function Pill({ badge: { bg, fg }, children }: { badge: Badge; children: string }): ReactNode {
  return (
    <Box
      component="span"
      className="badge"
      style={{ background: bg, color: fg }}
      sx={{
        flex: 'none',
        minWidth: 20,
        px: 0.75,
        borderRadius: '10px',
        bgcolor: 'primary.main',
        color: 'primary.contrastText',
        fontSize: '0.6875rem',
        fontWeight: 650,
        lineHeight: '20px',
        textAlign: 'center',
      }}
    >
      {children}
    </Box>
  );
}

function LiveCount({ plugin, badge }: { plugin: PluginClient; badge: Badge }): ReactNode {
  const formats = useFormats();
  const { count = 0 } = (useQueryOf(plugin, badge.endpoint ?? '').data ?? {}) as { count?: number };
  return count > 0 && <Pill badge={badge}>{formats.number(count, { notation: 'compact' })}</Pill>;
}

export function NavBadge({ plugin = 'core', badge }: { plugin?: string; badge: Badge }): ReactNode {
  const loadClient = useRuntime().app.plugins[plugin];
  const titleOf = useEntryTitle();
  const isIdle = useIsIdle();
  const { value: client } = useLoaded(loadClient, async () => loadClient?.(), isIdle && !!badge.endpoint);
  if (badge.endpoint) return client && <LiveCount plugin={client} badge={badge} />;
  return badge.title && <Pill badge={badge}>{titleOf({ plugin, title: badge.title })}</Pill>;
}
