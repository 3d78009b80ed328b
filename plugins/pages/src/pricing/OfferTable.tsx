import { Icon, visuallyHidden } from '@dashloom/core';
import { Box, Card, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import check from 'dashloom:icon/check';
import remove from 'dashloom:icon/remove';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ChooseButton, OfferHead } from './OfferParts';
import type { Offer } from './useOffers';

export function OfferTable({ offers }: { offers: Offer[] }): ReactElement {
  const { t } = useTranslation();
  return (
    <Card sx={{ overflowX: 'auto', position: 'relative' }}>
      <Table aria-label={t('nav.pricing3')} sx={{ minWidth: 860, tableLayout: 'fixed' }}>
        <TableHead>
          <TableRow>
            <TableCell sx={{ verticalAlign: 'bottom' }}>{t('pricing.feature')}</TableCell>
            {offers.map((offer) => (
              <TableCell key={offer.name} sx={{ py: 3, color: 'text.primary' }}>
                <Box sx={{ display: 'grid', gap: 2 }}>
                  <OfferHead offer={offer} />
                  <ChooseButton offer={offer} />
                </Box>
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {[...new Set(offers.flatMap(({ features }) => features))].map((feature) => (
            <TableRow key={feature}>
              <TableCell component="th" scope="row">
                {feature}
              </TableCell>
              {offers.map(({ name, features }) => {
                const has = features.includes(feature);
                return (
                  <TableCell key={name}>
                    <Icon icon={has ? check : remove} color={has ? 'primary' : 'disabled'} fontSize="small" />
                    <Box component="span" sx={visuallyHidden}>
                      {t(has ? 'pricing.included' : 'pricing.excluded')}
                    </Box>
                  </TableCell>
                );
              })}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </Card>
  );
}
