import { ActionMenu, PagedView, SearchBox } from '@dashloom/core';
import { Box, Stack } from '@mui/material';
import sortIcon from 'dashloom:icon/swap_vert';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Listing } from './Listing';
import { Tile } from './Tile';

export function FileGrid(listing: Listing): ReactElement {
  const { t } = useTranslation();
  const { state } = listing;
  const orders = ['name', 'size', 'modified'].flatMap((field) =>
    [field, `-${field}`].map((key) => ({
      key,
      title: t(key === field ? 'list.ascending' : 'list.descending', { title: t(`field.${field}`) }),
      checked: (state.sort ?? 'name') === key,
      run: () => state.setSort(key),
    })),
  );
  return (
    <>
      <Stack direction="row" sx={{ alignItems: 'center', gap: 1, px: 2, py: 1.5 }}>
        <SearchBox label={t('search')} value={state.search} onChange={state.setSearch} />
        <ActionMenu label={t('list.sort')} icon={sortIcon} actions={orders} sx={{ ml: 'auto', mr: -1 }} />
      </Stack>
      <Stack sx={{ flex: 1, overflow: 'auto' }}>
        <PagedView {...listing}>
          {(entries) => (
            <Box
              component="ul"
              aria-label={t('files')}
              sx={{
                display: 'grid',
                gridTemplateColumns: 'repeat(auto-fill, minmax(min(176px, 45%), 1fr))',
                gap: 2,
                m: 0,
                p: 2,
                pt: 0.5,
              }}
            >
              {entries.map((entry) => (
                <Tile key={entry.id} entry={entry} showsLocation={state.isNarrowed} />
              ))}
            </Box>
          )}
        </PagedView>
      </Stack>
    </>
  );
}
