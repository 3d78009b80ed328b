import { DataList, EmptyState, useFormats, useListState, type Column } from '@dashloom/core';
import { Button, Link } from '@mui/material';
import widgets from 'dashloom:icon/widgets';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink, useNavigate } from 'react-router-dom';
import type { Item } from './api/generated';
import { useQuery } from './hooks';
import { statuses } from './statuses';
import { useItemAddress } from './useItemAddress';
import { useRemoveItems } from './useRemoveItems';

export function ItemList(): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const navigate = useNavigate();
  const addressOf = useItemAddress();
  const remove = useRemoveItems();
  const state = useListState({ filters: ['status'] });
  const status = statuses.find((known) => known === state.filters.status);
  const result = useQuery('items', { query: { ...state.query, status } });

  const columns: Column<Item>[] = [
    {
      key: 'name',
      title: t('fields.name'),
      sort: 'name',
      render: ({ id, name }) => (
        <Link component={RouterLink} to={addressOf(id)} color="inherit" underline="hover">
          <bdi>{name}</bdi>
        </Link>
      ),
    },
    { key: 'status', title: t('fields.status'), width: 160, render: (item) => t(`status.${item.status}`) },
    {
      key: 'dueDate',
      title: t('fields.dueDate'),
      sort: 'dueDate',
      width: 160,
      render: ({ dueDate }) => dueDate && formats.date(dueDate),
    },
  ];
  const options = statuses.map((value) => ({ value, title: t(`status.${value}`) }));

  return (
    <DataList
      name="items"
      label={t('title')}
      state={state}
      result={result}
      columns={columns}
      filters={[{ name: 'status', title: t('fields.status'), options }]}
      rowName={({ name }) => name}
      onOpen={({ id }) => void navigate(addressOf(id))}
      bulkActions={(selected) => (
        <Button color="error" onClick={() => void remove(selected)}>
          {t('common.delete')}
        </Button>
      )}
      empty={<EmptyState icon={widgets} title={t('empty.title')} text={t('empty.text')} />}
    />
  );
}
