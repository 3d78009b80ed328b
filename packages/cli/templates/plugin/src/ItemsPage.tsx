import { Icon, PageLayout } from '@dashloom/core';
import { Button } from '@mui/material';
import add from 'dashloom:icon/add';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router-dom';
import { ItemEditor } from './ItemEditor';
import { ItemList } from './ItemList';
import { useItemAddress } from './useItemAddress';

export default function ItemsPage(): ReactElement {
  const { t } = useTranslation();
  const { itemId } = useParams();
  const addressOf = useItemAddress();
  return (
    <PageLayout
      variant="carded"
      scroll="content"
      flush
      title={t('title')}
      actions={
        <Button variant="contained" component={Link} to={addressOf('new')} startIcon={<Icon icon={add} />}>
          {t('new')}
        </Button>
      }
    >
      <ItemList />
      {itemId && <ItemEditor key={itemId} id={itemId} />}
    </PageLayout>
  );
}
