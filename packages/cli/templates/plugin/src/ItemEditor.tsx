import { ErrorDialog } from '@dashloom/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { useQuery } from './hooks';
import { ItemForm } from './ItemForm';
import { useItemAddress } from './useItemAddress';

/** The dialog at an item's address. */
export function ItemEditor({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const listAddress = useItemAddress()();
  const { data, error, retry } = useQuery('item', { query: { id } }, { enabled: id !== 'new' });
  const close = (): void => void navigate(listAddress);

  if (id === 'new' || data) return <ItemForm item={data} onClose={close} />;
  return error && <ErrorDialog label={t('edit')} error={error} retry={retry} onClose={close} />;
}
