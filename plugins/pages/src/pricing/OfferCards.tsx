import { Icon } from '@dashloom/core';
import { Box, Card, Stack } from '@mui/material';
import check from 'dashloom:icon/check';
import type { ReactElement } from 'react';
import { ChooseButton, OfferHead } from './OfferParts';
import type { Offer } from './useOffers';

const columns = 'repeat(auto-fit, minmax(min(100%, 220px), 1fr))';

export function OfferCards({ offers, asRows }: { offers: Offer[]; asRows: boolean }): ReactElement {
  return (
    <Box sx={{ display: 'grid', gap: 3, gridTemplateColumns: asRows ? '100%' : columns }}>
      {offers.map((offer) => (
        <Card
          key={offer.name}
          sx={[
            { p: 3, display: 'grid', gap: 3 },
            asRows
              ? { gridTemplateColumns: { md: '200px 1fr 180px' }, alignItems: 'center' }
              : { gridTemplateRows: 'auto 1fr auto' },
            offer.featured && { borderColor: 'primary.main' },
          ]}
        >
          <OfferHead offer={offer} />
          <Box
            component="ul"
            sx={{
              m: 0,
              p: 0,
              display: 'grid',
              gap: 1.5,
              alignContent: 'start',
              gridTemplateColumns: columns,
            }}
          >
            {offer.features.map((feature) => (
              <Stack key={feature} component="li" direction="row" sx={{ gap: 1 }}>
                <Icon icon={check} color="primary" fontSize="small" />
                {feature}
              </Stack>
            ))}
          </Box>
          <ChooseButton offer={offer} />
        </Card>
      ))}
    </Box>
  );
}
