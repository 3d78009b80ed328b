import { DataList, EmptyState, useListState, type AccountSummary, type Column } from '@dashloom/core';
import { Box, Stack } from '@mui/material';
import group from 'dashloom:icon/group';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { AccountActions, type AccountEvents } from './AccountActions';
import { AccountName } from './AccountName';
import { AccountStatus } from './AccountStatus';
import { useQuery } from './hooks';
import { useRoleLabels, useRoleTitle } from './useRoleLabels';

const statuses = ['active', 'invited', 'disabled'] as const;

export function AccountList(events: AccountEvents): ReactElement {
  const { t } = useTranslation();
  const roles = useRoleLabels();
  const roleTitle = useRoleTitle();
  const state = useListState({ sort: 'displayName', filters: ['role', 'status'] });
  const status = statuses.find((known) => known === state.filters.status);
  const result = useQuery('accounts', { query: { ...state.query, role: state.filters.role, status } });
  const rolesOf = ({ role }: AccountSummary): string => role.map(roleTitle).join(' · ');

  const columns: Column<AccountSummary>[] = [
    {
      key: 'name',
      title: t('fields.name'),
      sort: 'displayName',
      render: (account) => <AccountName account={account} />,
    },
    {
      key: 'email',
      title: t('fields.email'),
      sort: 'email',
      render: ({ email }) => <Email address={email} />,
    },
    { key: 'roles', title: t('fields.roles'), width: 180, render: rolesOf },
    {
      key: 'status',
      title: t('fields.status'),
      width: 220,
      render: (account) => <AccountStatus account={account} />,
    },
    {
      key: 'actions',
      title: t('actions.title'),
      fixed: true,
      untitled: true,
      width: 64,
      align: 'right',
      render: (account) => <AccountActions account={account} {...events} />,
    },
  ];
  const card = (account: AccountSummary): ReactElement => (
    <Stack direction="row" sx={{ flex: 1, minWidth: 0, alignItems: 'flex-start', gap: 1 }}>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <AccountName account={account}>
          <Email address={account.email} />
          <Stack
            direction="row"
            sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1, mt: 0.75, typography: 'body2' }}
          >
            {rolesOf(account)}
            <AccountStatus account={account} />
          </Stack>
        </AccountName>
      </Box>
      <AccountActions account={account} {...events} />
    </Stack>
  );

  return (
    <DataList
      name="accounts"
      label={t('title')}
      searchLabel={t('search')}
      state={state}
      result={result}
      columns={columns}
      filters={[
        {
          name: 'role',
          title: t('fields.role'),
          options: roles.map(({ id, title }) => ({ value: id, title })),
        },
        {
          name: 'status',
          title: t('fields.status'),
          options: statuses.map((value) => ({ value, title: t(`status.${value}`) })),
        },
      ]}
      rowName={({ displayName }) => displayName}
      onOpen={events.onEdit}
      renderCard={card}
      empty={<EmptyState icon={group} title={t('empty.title')} text={t('empty.text')} />}
    />
  );
}

function Email({ address }: { address: string }): ReactElement {
  return (
    <Box component="bdi" sx={{ color: 'text.secondary', overflowWrap: 'anywhere' }}>
      {address}
    </Box>
  );
}
