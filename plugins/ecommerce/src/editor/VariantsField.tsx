import { ActionButton, Icon, TextField, useField } from '@dashloom/core';
import { newId } from '@dashloom/core/api';
import { Box, Button, FormHelperText, Typography } from '@mui/material';
import add from 'dashloom:icon/add';
import close from 'dashloom:icon/close';
import type { ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { blankVariant, MOST_OPTIONS, variantName, type Variant } from '../api/catalogue';
import type { Product } from '../api/generated';
import { VariantFields } from './VariantFields';

export function VariantsField(): ReactElement {
  const { t } = useTranslation();
  const { setValue, clearErrors } = useFormContext<Product>();
  const [names, variants] = useWatch<Product, ['optionNames', 'variants']>({
    name: ['optionNames', 'variants'],
  });
  const describe = (all: Variant[]): string =>
    all
      .map((variant) =>
        [variantName(variant), variant.sku, variant.quantity, variant.priceTaxIncl]
          .filter((part) => part || part === 0)
          .join(' · '),
      )
      .join('\n');
  // The lists are fields as a whole too, so that a conflict over one has a name and a readable value.
  const errors = [
    useField<Variant[]>({ name: 'variants', label: t('tabs.variants') }, describe).error,
    useField<string[]>({ name: 'optionNames', label: t('fields.optionNames') }, (all) => all.join(' / '))
      .error,
  ].filter(Boolean);
  const optionTitle = (index: number): string => t('variants.option', { number: index + 1 });

  function change(nextNames: string[], nextVariants: Variant[]): void {
    clearErrors(['optionNames', 'variants']);
    setValue('optionNames', nextNames);
    setValue('variants', nextVariants);
  }

  function changeOptions(edit: (texts: string[]) => string[]): void {
    change(
      edit(names),
      variants.map((variant) => ({ ...variant, optionValues: edit(variant.optionValues) })),
    );
  }

  function addVariant(): void {
    const nextNames = names.length > 0 ? names : [t('variants.optionExample')];
    change(nextNames, [
      ...variants,
      { ...blankVariant, id: newId(6), optionValues: nextNames.map(() => '') },
    ]);
  }

  function removeVariant(index: number): void {
    change(variants.length > 1 ? names : [], variants.toSpliced(index, 1));
  }

  const addButton = (title: string, onClick: () => void): ReactElement => (
    <Button variant="outlined" color="inherit" startIcon={<Icon icon={add} />} onClick={onClick}>
      {title}
    </Button>
  );

  return (
    <>
      <Typography color="textSecondary">{t('variants.intro')}</Typography>
      {names.length > 0 && (
        <Box sx={{ display: 'grid', gap: 2.5, gridTemplateColumns: 'repeat(auto-fill, minmax(200px, 1fr))' }}>
          {names.map((_name, index) => (
            <TextField
              key={index}
              name={`optionNames.${index}`}
              label={optionTitle(index)}
              required
              endAdornment={
                names.length > 1 && (
                  <ActionButton
                    size="small"
                    edge="end"
                    label={t('form.removeFile', { name: optionTitle(index) })}
                    icon={close}
                    onClick={() => changeOptions((texts) => texts.toSpliced(index, 1))}
                  />
                )
              }
            />
          ))}
        </Box>
      )}
      {variants.map((_variant, index) => (
        <VariantFields
          key={index}
          index={index}
          optionLabels={names.map((name, option) => name || optionTitle(option))}
          onRemove={() => removeVariant(index)}
        />
      ))}
      {errors.length > 0 && (
        <FormHelperText error role="alert">
          {errors.join(' ')}
        </FormHelperText>
      )}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        {addButton(t('variants.add'), addVariant)}
        {variants.length > 0 &&
          names.length < MOST_OPTIONS &&
          addButton(t('variants.addOption'), () => changeOptions((texts) => [...texts, '']))}
      </Box>
    </>
  );
}
