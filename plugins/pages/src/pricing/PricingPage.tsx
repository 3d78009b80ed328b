import { PageLayout, useAddressParams } from '@dashloom/core';
import { ToggleButton, ToggleButtonGroup, useMediaQuery } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { OfferCards } from './OfferCards';
import { OfferTable } from './OfferTable';
import { useOffers, type Period } from './useOffers';

const periods: Period[] = ['monthly', 'yearly'];

export default function PricingPage({ look }: { look: 'cards' | 'rows' | 'table' }): ReactElement {
  const { t } = useTranslation();
  const [params, changeParams] = useAddressParams();
  const period = periods.find((name) => name === params.get('period')) ?? 'monthly';
  const offers = useOffers(period);
  const fitsTable = useMediaQuery(({ breakpoints }) => breakpoints.up('md'), { noSsr: true });
  const choice = (
    <ToggleButtonGroup
      exclusive
      size="small"
      value={period}
      aria-label={t('pricing.period')}
      onChange={(_event, chosen: Period | null) =>
        chosen && changeParams({ period: chosen }, { replace: true })
      }
    >
      {periods.map((name) => (
        <ToggleButton key={name} value={name} sx={{ px: 2 }}>
          {t(`pricing.${name}`)}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
  return (
    <PageLayout title={t('nav.pricing')} subtitle={t('pricing.subtitle')} actions={choice}>
      {look === 'table' && fitsTable ? (
        <OfferTable offers={offers} />
      ) : (
        <OfferCards offers={offers} asRows={look === 'rows'} />
      )}
    </PageLayout>
  );
}
