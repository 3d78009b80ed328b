import { FieldFrame, Icon, useField, type FieldProps } from '@dashloom/core';
import { Box, Radio, RadioGroup, Tooltip, useTheme } from '@mui/material';
import check from 'dashloom:icon/check';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Occurrence } from '../api/generated';
import { colorOf, eventColors } from '../eventColors';

const colors = [null, ...Object.keys(eventColors)] as Occurrence['color'][];
const swatch = {
  width: 24,
  height: 24,
  display: 'grid',
  placeItems: 'center',
  borderRadius: '50%',
  color: 'background.paper',
};

export function ColorField({ calendar, ...props }: FieldProps & Pick<Occurrence, 'calendar'>): ReactElement {
  const { t } = useTranslation();
  const theme = useTheme();
  const nameOf = (color: string | null): string => t(`colors.${color ?? 'calendar'}`);
  const field = useField<string>(props, nameOf);
  return (
    <FieldFrame group field={field}>
      <RadioGroup
        row
        name={field.name}
        value={field.value ?? ''}
        onChange={(_event, color) => field.setValue(color || null)}
        sx={{ mx: -0.75 }}
      >
        {colors.map((color) => {
          const sx = { ...swatch, bgcolor: colorOf({ color, calendar }, theme) };
          return (
            <Tooltip key={color} title={nameOf(color)} describeChild>
              <Radio
                value={color ?? ''}
                icon={<Box component="span" sx={sx} />}
                checkedIcon={
                  <Box component="span" sx={sx}>
                    <Icon icon={check} fontSize="small" />
                  </Box>
                }
                slotProps={{ input: { 'aria-label': nameOf(color) } }}
                sx={{ p: 0.75 }}
              />
            </Tooltip>
          );
        })}
      </RadioGroup>
    </FieldFrame>
  );
}
