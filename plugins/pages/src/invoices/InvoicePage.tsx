import { EmptyState, Icon, PageLayout, QueryView, useAddressParams } from '@dashloom/core';
import { Button } from '@mui/material';
import printIcon from 'dashloom:icon/print';
import receipt from 'dashloom:icon/receipt';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Invoice } from '../api/generated';
import { useQuery } from '../hooks';
import { InvoiceSheet } from './InvoiceSheet';

const isInvoice = (reply: object | undefined): reply is Invoice => !!reply && 'id' in reply;

export default function InvoicePage({ look }: { look: 'modern' | 'compact' }): ReactElement {
  const { t } = useTranslation();
  const [params] = useAddressParams();
  const result = useQuery('invoice', { query: { id: params.get('id') ?? undefined } });
  const printButton = (
    <Button variant="contained" startIcon={<Icon icon={printIcon} />} onClick={() => print()}>
      {t('invoice.print')}
    </Button>
  );
  return (
    <PageLayout title={t(`nav.${look}Invoice`)} actions={isInvoice(result.data) && printButton}>
      <QueryView result={result}>
        {(reply) =>
          isInvoice(reply) ? (
            <InvoiceSheet invoice={reply} isCompact={look === 'compact'} />
          ) : (
            <EmptyState icon={receipt} title={t('invoice.none')} text={t('help.adminAdds')} />
          )
        }
      </QueryView>
    </PageLayout>
  );
}
