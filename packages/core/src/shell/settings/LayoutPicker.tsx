import { useTheme } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useChangeSettings, useSettings } from '../../client/useSettings';
import type { LayoutStyle } from '../../manifest/settings';
import { PictureChoice } from './PictureChoice';

type Rectangle = [x: number, y: number, width: number, height: number];

const sketches: Record<LayoutStyle, Record<'navbar' | 'toolbar' | 'page', Rectangle>> = {
  layout1: { navbar: [0, 0, 18, 52], toolbar: [18, 0, 54, 9], page: [23, 14, 44, 33] },
  layout2: { navbar: [0, 0, 72, 9], toolbar: [0, 9, 72, 8], page: [5, 22, 62, 25] },
  layout3: { navbar: [0, 8, 72, 9], toolbar: [0, 0, 72, 8], page: [16, 22, 40, 25] },
  layout4: { navbar: [0, 9, 18, 43], toolbar: [0, 0, 72, 9], page: [23, 14, 44, 33] },
};

function Sketch({ style }: { style: LayoutStyle }): ReactElement {
  const { palette } = useTheme();
  const fills = { navbar: palette.primary.main, toolbar: palette.text.disabled, page: palette.divider };
  return (
    <svg aria-hidden data-mirrored viewBox="0 0 72 52" style={{ background: palette.background.default }}>
      {Object.entries(sketches[style]).map(([part, [x, y, width, height]]) => (
        <rect
          key={part}
          {...{ x, y, width, height }}
          rx={part === 'page' ? 3 : 0}
          fill={fills[part as keyof typeof fills]}
        />
      ))}
    </svg>
  );
}

export function LayoutPicker(): ReactElement {
  const { t } = useTranslation();
  const change = useChangeSettings();
  const options = (Object.keys(sketches) as LayoutStyle[]).map((style) => ({
    value: style,
    title: t(`settings.${style}`),
    picture: <Sketch style={style} />,
  }));
  return (
    <PictureChoice
      label={t('settings.layout')}
      columns={4}
      value={useSettings().layout.style}
      options={options}
      onChange={(style) => change({ layout: { style } })}
    />
  );
}
