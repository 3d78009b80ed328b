import { alpha, Box, useTheme } from '@mui/material';
import { useId, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ASPECT, frameMap, type Spot } from './frameMap';
import land from './land.json';

export interface Marker extends Spot {
  title: string;
}

const dot = {
  position: 'absolute',
  width: 12,
  height: 12,
  translate: '-50% -50%',
  borderRadius: '50%',
  bgcolor: 'primary.main',
  border: 2,
  borderColor: 'background.paper',
} as const;
const label = {
  position: 'absolute',
  px: 1,
  py: 0.25,
  typography: 'caption',
  fontWeight: 600,
  whiteSpace: 'nowrap',
  borderRadius: 1,
  bgcolor: 'background.paper',
  border: 1,
  borderColor: 'divider',
} as const;

/** One or two markers on outlines that ship with the plugin. */
export default function AddressMap({ markers }: { markers: Marker[] }): ReactElement {
  const { t } = useTranslation();
  const { palette } = useTheme();
  const id = useId();
  const northFirst = markers.toSorted((a, b) => b.lat - a.lat);
  const { box, places } = frameMap(northFirst);
  return (
    <Box
      role="img"
      aria-label={t('order.map')}
      sx={{
        position: 'relative',
        aspectRatio: ASPECT,
        overflow: 'hidden',
        borderRadius: 1,
        bgcolor: alpha(palette.primary.main, 0.12),
      }}
    >
      <svg
        viewBox={box.join(' ')}
        preserveAspectRatio="none"
        style={{ position: 'absolute', width: '100%', height: '100%' }}
      >
        <path
          id={id}
          d={land.path}
          transform={`scale(${1 / land.stepsPerDegree})`}
          fill={palette.background.default}
          stroke={palette.text.disabled}
          strokeWidth={0.6}
          strokeLinejoin="round"
          vectorEffect="non-scaling-stroke"
        />
        {/* The world again on either side, for a frame that reaches over the date line. */}
        {[-360, 360].map((x) => (
          <use key={x} href={`#${id}`} x={x} />
        ))}
      </svg>
      {places.map(({ x, y }, index) => {
        // Inline styles are not mirrored for Arabic, and a map must not be.
        const at = { left: `${x * 100}%`, top: `${y * 100}%` };
        return (
          <div key={index}>
            <Box sx={dot} style={at} />
            {/* One label above its marker and one beneath never overlap. */}
            <Box
              sx={label}
              style={{ ...at, translate: index === 0 ? '-50% calc(-100% - 10px)' : '-50% 10px' }}
            >
              {northFirst[index]?.title}
            </Box>
          </div>
        );
      })}
    </Box>
  );
}
