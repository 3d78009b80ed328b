import { OneLine, QueryView } from '@dashloom/core';
import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount } from '../Amount';
import { useOptions, useQuery } from '../hooks';
import { Picture } from '../Picture';
import { PaidOrdersLink } from './PaidOrdersLink';

export default function BestSellersWidget(): ReactElement {
  const { t } = useTranslation();
  const { currency } = useOptions();
  return (
    <>
      <Typography variant="body2" color="textSecondary" sx={{ mt: -1.75 }}>
        {t('bestSellers.period')}
      </Typography>
      <QueryView result={useQuery('bestSellers')}>
        {({ from, products }) =>
          products.length === 0 ? (
            <Typography color="textSecondary">{t('revenue.empty')}</Typography>
          ) : (
            <Box component="ol" sx={{ m: 0, p: 0, display: 'grid', gap: 1.5 }}>
              {products.map(({ id, name, image, quantity, total }) => (
                <Box key={id} component="li" sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
                  <Picture blobId={image} />
                  <Box sx={{ flex: 1 }}>
                    <OneLine sx={{ fontWeight: 500 }}>
                      <PaidOrdersLink filters={{ from, productId: id }}>{name}</PaidOrdersLink>
                    </OneLine>
                    <Typography variant="body2" color="textSecondary">
                      {t('bestSellers.sold', { count: quantity })}
                    </Typography>
                  </Box>
                  <Amount value={total} currency={currency} />
                </Box>
              ))}
            </Box>
          )
        }
      </QueryView>
    </>
  );
}
