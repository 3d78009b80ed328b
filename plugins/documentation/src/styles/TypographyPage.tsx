import { PageLayout, useFormats } from '@dashloom/core';
import { Typography, useTheme } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Specimen } from './Specimen';

const variants = [
  'h1',
  'h2',
  'h3',
  'h4',
  'h5',
  'h6',
  'subtitle1',
  'subtitle2',
  'body1',
  'body2',
  'button',
  'caption',
  'overline',
] as const;

export default function TypographyPage(): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const { typography } = useTheme();
  return (
    <PageLayout title={t('typography.title')} subtitle={t('typography.subtitle')} variant="carded">
      {variants.map((variant) => {
        const { fontSize, fontWeight } = typography[variant];
        const size = formats.number(parseFloat(String(fontSize)) * typography.htmlFontSize);
        return (
          <Specimen
            key={variant}
            name={`variant="${variant}"`}
            detail={t('typography.metrics', { size, weight: formats.number(Number(fontWeight)) })}
          >
            <Typography variant={variant} component="p">
              {t('typography.sample')}
            </Typography>
          </Specimen>
        );
      })}
    </PageLayout>
  );
}
