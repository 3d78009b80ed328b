import { ActionButton, MoneyField, NumberField, TextField } from '@dashloom/core';
import { Box, Typography } from '@mui/material';
import bin from 'dashloom:icon/delete';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Variant } from '../api/catalogue';
import { useOptions } from '../hooks';
import { FieldRow } from './FieldRow';

interface VariantFieldsProps {
  index: number;
  optionLabels: string[];
  onRemove: () => void;
}

export function VariantFields({ index, optionLabels, onRemove }: VariantFieldsProps): ReactElement {
  const { t } = useTranslation();
  const { currency } = useOptions();
  const title = t('variants.numbered', { number: index + 1 });
  const named = (field: keyof Variant): { name: string; label: string } => ({
    name: `variants.${index}.${field}`,
    label: t(`fields.${field}`),
  });
  return (
    <Box
      role="group"
      aria-label={title}
      sx={{ p: 2, pt: 1, display: 'grid', gap: 1.5, border: 1, borderColor: 'divider', borderRadius: 1 }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', mb: -1, mr: -1 }}>
        <Typography variant="h4" component="h2">
          {title}
        </Typography>
        <ActionButton
          size="small"
          label={t('form.removeFile', { name: title })}
          icon={bin}
          onClick={onRemove}
        />
      </Box>
      <FieldRow least={124}>
        {optionLabels.map((label, option) => (
          <TextField key={option} name={`variants.${index}.optionValues.${option}`} label={label} />
        ))}
        <TextField {...named('sku')} />
        <NumberField {...named('quantity')} decimals={0} />
      </FieldRow>
      <FieldRow least={124}>
        <MoneyField {...named('priceTaxExcl')} currency={currency} />
        <MoneyField {...named('priceTaxIncl')} currency={currency} />
        <MoneyField {...named('comparedPrice')} currency={currency} />
        <NumberField {...named('weight')} unit={t('units.kg')} />
      </FieldRow>
    </Box>
  );
}
