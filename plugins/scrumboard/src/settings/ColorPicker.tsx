import { Icon } from '@dashloom/core';
import { Box, FormLabel, Radio, RadioGroup } from '@mui/material';
import check from 'dashloom:icon/check';
import { useId, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { colorNameIn, colorNames, colors } from '../colors';

const swatch = { width: 28, height: 28, borderRadius: 1, display: 'grid', placeItems: 'center' };

export function ColorPicker({
  value,
  onChange,
}: {
  value: string;
  onChange: (name: string) => void;
}): ReactElement {
  const { t } = useTranslation();
  const labelId = useId();
  return (
    <div>
      <FormLabel component="div" id={labelId}>
        {t('color')}
      </FormLabel>
      <RadioGroup
        row
        aria-labelledby={labelId}
        value={colorNameIn(value) ?? ''}
        sx={{ gap: 1 }}
        onChange={(_event, name) => onChange(name)}
      >
        {colorNames.map((name) => (
          <Radio
            key={name}
            value={name}
            title={t(`colors.${name}`)}
            slotProps={{ input: { 'aria-label': t(`colors.${name}`) } }}
            sx={{ p: 0, borderRadius: 1 }}
            icon={<Box sx={{ ...swatch, bgcolor: colors[name] }} />}
            checkedIcon={
              <Box
                sx={{
                  ...swatch,
                  bgcolor: colors[name],
                  color: ({ palette }) => palette.getContrastText(colors[name]),
                }}
              >
                <Icon icon={check} fontSize="small" />
              </Box>
            }
          />
        ))}
      </RadioGroup>
    </div>
  );
}
