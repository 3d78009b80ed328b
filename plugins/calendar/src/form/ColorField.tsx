import { ColorChoice, FieldFrame, useField, type FieldProps } from '@dashloom/core';
import { useTheme } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Occurrence } from '../api/generated';
import { colorOf, eventColors } from '../eventColors';

const colors = [null, ...Object.keys(eventColors)] as Occurrence['color'][];

export function ColorField({ calendar, ...props }: FieldProps & Pick<Occurrence, 'calendar'>): ReactElement {
  const { t } = useTranslation();
  const theme = useTheme();
  const nameOf = (color: string | null): string => t(`colors.${color ?? 'calendar'}`);
  const field = useField<string>(props, nameOf);
  return (
    <FieldFrame group field={field}>
      <ColorChoice
        label={field.label}
        value={field.value ?? ''}
        options={colors.map((color) => ({
          value: color ?? '',
          title: nameOf(color),
          color: colorOf({ color, calendar }, theme),
        }))}
        onChange={(color) => field.setValue(color || null)}
      />
    </FieldFrame>
  );
}
