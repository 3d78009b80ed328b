import { BackLink, Icon, PageLayout, useRouteAddress } from '@dashloom/core';
import { Button } from '@mui/material';
import printer from 'dashloom:icon/print';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Invoice } from './Invoice';
import { WithOrder } from './WithOrder';

export default function InvoicePage(): ReactElement {
  const { t } = useTranslation();
  const address = useRouteAddress();
  return (
    <WithOrder>
      {(order) => (
        <PageLayout
          title={t('invoice.numbered', { reference: order.reference })}
          subtitle={<BackLink to={address('order', { orderId: order.id })} title={t('invoice.back')} />}
          actions={
            <Button variant="contained" startIcon={<Icon icon={printer} />} onClick={() => print()}>
              {t('invoice.print')}
            </Button>
          }
        >
          <Invoice order={order} />
        </PageLayout>
      )}
    </WithOrder>
  );
}
