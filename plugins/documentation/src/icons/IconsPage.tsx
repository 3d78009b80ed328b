import { EmptyState, PageLayout, QueryView, SearchBox, useAddressParams } from '@dashloom/core';
import { Box, Typography } from '@mui/material';
import searchOff from 'dashloom:icon/search_off';
import { useDeferredValue, useMemo, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { findIcons } from '../api/findIcons';
import { useQuery } from '../hooks';
import { IconGrid } from './IconGrid';

export default function IconsPage(): ReactElement {
  const { t } = useTranslation();
  const [params, changeParams] = useAddressParams();
  const search = params.get('q') ?? '';
  const settled = useDeferredValue(search);
  const result = useQuery('icons');
  const all = result.data?.items;
  const names = useMemo(() => findIcons(all ?? [], settled).map(({ name }) => name), [all, settled]);

  return (
    <PageLayout
      title={t('icons.title')}
      subtitle={t('icons.subtitle')}
      variant="carded"
      scroll="content"
      flush
    >
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          justifyContent: 'space-between',
          gap: 2,
          p: 2,
          borderBottom: 1,
          borderColor: 'divider',
        }}
      >
        <SearchBox
          label={t('icons.search')}
          value={search}
          onChange={(q) => changeParams({ q }, { replace: true })}
        />
        <Typography role="status" variant="body2" color="textSecondary">
          {all && t('icons.count', { count: names.length })}
        </Typography>
      </Box>
      <QueryView result={result} rowHeight={96}>
        {() =>
          names.length > 0 ? (
            <IconGrid key={settled} names={names} />
          ) : (
            <EmptyState icon={searchOff} title={t('icons.none')} text={t('icons.noneText')} />
          )
        }
      </QueryView>
      <Typography
        variant="caption"
        color="textSecondary"
        sx={{ px: 2, py: 1, borderTop: 1, borderColor: 'divider' }}
      >
        {t('icons.credit')}
      </Typography>
    </PageLayout>
  );
}
