import { Button, Chip, Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Offer } from './useOffers';

export function OfferHead({ offer }: { offer: Offer }): ReactElement {
  const { t } = useTranslation();
  return (
    <div>
      <Stack direction="row" sx={{ alignItems: 'center', gap: 1, minHeight: 28 }}>
        <Typography variant="h3" component="h2">
          {offer.name}
        </Typography>
        {offer.featured && <Chip size="small" color="primary" label={t('pricing.featured')} />}
      </Stack>
      <Typography sx={{ mt: 1, fontSize: '2rem', fontWeight: 700, lineHeight: 1.2 }}>
        <bdi>{offer.price}</bdi>
      </Typography>
      <Typography color="textSecondary">{offer.per}</Typography>
    </div>
  );
}

export function ChooseButton({ offer: { url, name, featured } }: { offer: Offer }): ReactNode {
  const { t } = useTranslation();
  return (
    url && (
      <Button
        component={Link}
        to={url}
        fullWidth
        variant={featured ? 'contained' : 'outlined'}
        color={featured ? 'primary' : 'inherit'}
      >
        {t('pricing.choose', { name })}
      </Button>
    )
  );
}
