import { ColorChoice } from '@dashloom/core';
import { FormLabel } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { colorNameIn, colorNames, colors } from '../colors';

export function ColorPicker({
  value,
  onChange,
}: {
  value: string;
  onChange: (name: string) => void;
}): ReactElement {
  const { t } = useTranslation();

  return (
    <div>
      <FormLabel component="div">{t('color')}</FormLabel>
      <ColorChoice
        label={t('color')}
        value={colorNameIn(value) ?? ''}
        options={colorNames.map((name) => ({ value: name, title: t(`colors.${name}`), color: colors[name] }))}
        onChange={onChange}
      />
    </div>
  );
}
