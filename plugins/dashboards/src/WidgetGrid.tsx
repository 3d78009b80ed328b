import {
  Contribution,
  LoadingState,
  useEntryTitle,
  WidgetCard,
  type ContributionEntry,
} from '@dashloom/core';
import { Box, Stack } from '@mui/material';
import type { ReactElement } from 'react';

const DEFAULT_SIZE = 4;
const DEFAULT_HEIGHT = 168;
/** With less room than this for each twelfth, widgets wrap, and stretch to fill their rows. */
const LEAST_TWELFTH = 64;
const wide = '@container (min-width: 880px)';

/** An entry with a title is put on a card, and one without draws its own. `props.height` holds its place. */
function Widget({ entry }: { entry: ContributionEntry }): ReactElement {
  const title = useEntryTitle()(entry);
  const height = Number(entry.props?.height ?? DEFAULT_HEIGHT);
  const content = <Contribution entry={entry} fallback={<LoadingState rows={1} rowHeight={height} />} />;
  if (!title) return content;
  return (
    <WidgetCard title={title}>
      <Stack sx={{ flex: 1, gap: 2, minHeight: height }}>{content}</Stack>
    </WidgetCard>
  );
}

interface WidgetGridProps {
  widgets: ContributionEntry[];
  /** Stretches widgets over the holes that a user's own arrangement leaves. */
  fillsRows: boolean;
}

/** Follows its own width and not the window's, of which the navbar and panels take a changing share. */
export function WidgetGrid({ widgets, fillsRows }: WidgetGridProps): ReactElement {
  return (
    <Box sx={{ containerType: 'inline-size' }}>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          gap: { xs: 2, sm: 3 },
          [wide]: { display: fillsRows ? 'flex' : 'grid', gridTemplateColumns: 'repeat(12, minmax(0, 1fr))' },
        }}
      >
        {widgets.map((entry) => {
          const { id, size = DEFAULT_SIZE } = entry;
          const basis = Math.max(size, DEFAULT_SIZE) * LEAST_TWELFTH;
          return (
            <Box
              key={id}
              sx={{
                minWidth: 0,
                flex: `${size} 1 ${basis}px`,
                gridColumn: `span ${size}`,
                [wide]: { flexBasis: `calc(${size / 0.12}% - 24px)` },
              }}
            >
              <Widget entry={entry} />
            </Box>
          );
        })}
      </Box>
    </Box>
  );
}
