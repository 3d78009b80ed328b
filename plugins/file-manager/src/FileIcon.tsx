import { Icon } from '@dashloom/core';
import documentIcon from 'dashloom:icon/description-fill';
import folder from 'dashloom:icon/folder-fill';
import image from 'dashloom:icon/image-fill';
import spreadsheet from 'dashloom:icon/table_chart-fill';
import type { ReactElement } from 'react';
import type { Entry } from './api/generated';
import { kindOf } from './useEntryTexts';

const looks = {
  document: { icon: documentIcon, hue: 0 },
  spreadsheet: { icon: spreadsheet, hue: 1 },
  folder: { icon: folder, hue: 2 },
  image: { icon: image, hue: 3 },
};

export function FileIcon({ entry, size = 24 }: { entry: Entry; size?: number }): ReactElement {
  const { icon, hue } = looks[kindOf(entry)];
  return (
    <Icon
      icon={icon}
      sx={{ fontSize: size, color: ({ palette }) => palette.chart[hue] ?? palette.primary.main }}
    />
  );
}
