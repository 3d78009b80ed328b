import { Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FigureGroup, Figures } from '../../api/resources/widgetFigures';
import type { ClientField } from '../../client/ClientApp';
import { useValueText } from '../useValueText';
import { LinkedValue } from '../values/LinkedValue';
import { Bars, type Bar } from './Bars';
import { MonthColumns } from './MonthColumns';

interface GroupChartProps {
  label: string;
  field: ClientField;
  figures: Figures;
  format: (value: number) => string;
}

export function GroupChart({
  label,
  field,
  figures: { groups, rest },
  format,
}: GroupChartProps): ReactElement {
  const { t } = useTranslation();
  const { textOf } = useValueText();
  if (groups.length === 0)
    return <Typography color="textSecondary">{t('resources.nothingToChart')}</Typography>;
  if (field.type === 'date')
    return (
      <>
        <MonthColumns label={label} months={groups} format={format} />
        {rest !== 0 && (
          <Typography variant="caption" color="textSecondary" sx={{ mt: -1 }}>
            {t('resources.outsideMonths', { figure: format(rest) })}
          </Typography>
        )}
      </>
    );

  function nameOf(key: FigureGroup['key']): ReactNode {
    if (key === null || key === '') return t('common.none');
    const isLink = field.type === 'reference' || field.type === 'account';
    return isLink ? <LinkedValue plain field={field} id={String(key)} /> : <bdi>{textOf(field, key)}</bdi>;
  }

  const bars = groups.map(({ key, value }): Bar => {
    // A choice has the colour of its chip in the list.
    const hue = field.options?.findIndex((option) => option.value === key) ?? 0;
    return {
      key: JSON.stringify(key),
      label: nameOf(key),
      value,
      figure: format(value),
      hue: key === null || hue < 0 ? undefined : hue,
    };
  });
  const others = { key: 'rest', label: t('resources.others'), value: rest, figure: format(rest) };
  return <Bars label={label} bars={rest === 0 ? bars : [...bars, others]} />;
}
