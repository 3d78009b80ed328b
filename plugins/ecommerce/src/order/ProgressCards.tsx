import { ColorDot, useFormats, WidgetCard } from '@dashloom/core';
import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Order } from '../api/generated';
import { Facts } from './Facts';

/** How far an order has come: its statuses, its payment and its shipments. */
export function ProgressCards({
  order: { status, payment, shippingDetails, currency },
}: {
  order: Order;
}): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  return (
    <>
      <WidgetCard title={t('order.history')}>
        <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none', display: 'grid', gap: 1.5 }}>
          {status.map(({ id, color, date }, index) => (
            <Box
              key={index}
              component="li"
              sx={{ display: 'grid', gridTemplateColumns: 'auto 1fr', alignItems: 'center', columnGap: 1.5 }}
            >
              <ColorDot color={color} />
              <Typography sx={{ fontWeight: index === 0 ? 600 : undefined }}>
                {t(`statuses.${id}`)}
              </Typography>
              <Typography
                component="time"
                dateTime={date}
                variant="caption"
                color="textSecondary"
                sx={{ gridColumn: 2 }}
              >
                {formats.dateTime(date)}
              </Typography>
            </Box>
          ))}
        </Box>
      </WidgetCard>
      <WidgetCard title={t('order.payment')}>
        {payment ? (
          <Facts
            facts={[
              [t('order.method'), payment.method],
              [t('order.amount'), formats.money(payment.amount, currency)],
              [t('order.transaction'), payment.transactionId],
              [t('fields.date'), formats.dateTime(payment.date)],
            ]}
          />
        ) : (
          <Typography color="textSecondary">{t('order.noPayment')}</Typography>
        )}
      </WidgetCard>
      <WidgetCard title={t('tabs.shipping')}>
        {shippingDetails.length === 0 && (
          <Typography color="textSecondary">{t('order.noShipment')}</Typography>
        )}
        {shippingDetails.map(({ carrier, tracking, weight, fee, date }, index) => (
          <Facts
            key={index}
            sx={index > 0 ? { pt: 2, borderTop: 1, borderColor: 'divider' } : undefined}
            facts={[
              [t('order.carrier'), carrier],
              [t('order.tracking'), tracking],
              [t('fields.weight'), formats.number(weight, { style: 'unit', unit: 'kilogram' })],
              [t('order.fee'), formats.money(fee, currency)],
              [t('fields.date'), formats.dateTime(date)],
            ]}
          />
        ))}
      </WidgetCard>
    </>
  );
}
