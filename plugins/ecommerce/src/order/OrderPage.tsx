import {
  BackLink,
  Icon,
  PageLayout,
  useFormats,
  useListAddress,
  useRouteAddress,
  WidgetCard,
} from '@dashloom/core';
import { Box, Button } from '@mui/material';
import receipt from 'dashloom:icon/receipt_long';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { StatusChip } from '../StatusChip';
import { AddressesCard } from './AddressesCard';
import { CustomerCard } from './CustomerCard';
import { OrderLines } from './OrderLines';
import { ProgressCards } from './ProgressCards';
import { StatusMenu } from './StatusMenu';
import { WithOrder } from './WithOrder';

const gap = { xs: 2, sm: 3 };
const column = (flex: string): object => ({
  flex,
  minWidth: 0,
  display: 'grid',
  gridTemplateColumns: '100%',
  gap,
});

export default function OrderPage(): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const address = useRouteAddress();
  const list = useListAddress(address('orders'));
  return (
    <WithOrder>
      {(order) => (
        <PageLayout
          title={t('order.title', { reference: order.reference })}
          subtitle={<BackLink to={list} title={t('orders.title')} />}
          actions={
            <>
              <Button
                variant="outlined"
                color="inherit"
                component={Link}
                to={address('invoice', { orderId: order.id }) ?? ''}
                startIcon={<Icon icon={receipt} />}
              >
                {t('invoice.title')}
              </Button>
              <StatusMenu order={order} />
            </>
          }
        >
          <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'flex-start', gap }}>
            <Box sx={column('5 1 480px')}>
              <WidgetCard
                title={t('products.title')}
                subtitle={formats.dateTime(order.date)}
                actions={<StatusChip id={order.statusId} />}
              >
                <OrderLines order={order} hasPictures />
              </WidgetCard>
              <AddressesCard customer={order.customer} />
            </Box>
            <Box sx={column('1 1 300px')}>
              <CustomerCard customer={order.customer} />
              <ProgressCards order={order} />
            </Box>
          </Box>
        </PageLayout>
      )}
    </WithOrder>
  );
}
