import {
  EmptyState,
  Icon,
  PagedView,
  PageLayout,
  SearchBox,
  useListState,
  useRecordSearch,
  type SearchHit,
} from '@dashloom/core';
import { Box, Card, CardActionArea, Link, Stack, Typography } from '@mui/material';
import article from 'dashloom:icon/article';
import searchIcon from 'dashloom:icon/search';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink } from 'react-router-dom';

function ClassicHit({ title, url, excerpt }: SearchHit): ReactElement {
  return (
    <li>
      <Link component={RouterLink} to={url} variant="h4" underline="hover">
        <bdi>{title || url}</bdi>
      </Link>
      <Typography variant="body2" color="textSecondary">
        <bdi dir="ltr">{url}</bdi>
      </Typography>
      <Typography>
        <bdi>{excerpt}</bdi>
      </Typography>
    </li>
  );
}

function ModernHit({ title, url, excerpt, icon }: SearchHit): ReactElement {
  return (
    <Card component="li" sx={{ overflow: 'visible' }}>
      <CardActionArea
        component={RouterLink}
        to={url}
        sx={{ display: 'flex', justifyContent: 'flex-start', gap: 2, p: 2 }}
      >
        <Icon icon={icon ?? article} color="primary" />
        <div>
          <Typography variant="h4" component="p">
            <bdi>{title || url}</bdi>
          </Typography>
          <Typography color="textSecondary">
            <bdi>{excerpt}</bdi>
          </Typography>
        </div>
      </CardActionArea>
    </Card>
  );
}

export default function SearchPage({ look }: { look: 'classic' | 'modern' }): ReactElement {
  const { t } = useTranslation();
  const state = useListState({ pageSize: 10 });
  const result = useRecordSearch(state.query);
  const Hit = look === 'classic' ? ClassicHit : ModernHit;
  return (
    <PageLayout title={t(`nav.${look}Search`)}>
      <Stack sx={{ gap: 2, maxWidth: 800 }}>
        <Stack direction="row" sx={{ alignItems: 'center', gap: 2 }}>
          <SearchBox label={t('finder.label')} value={state.search} onChange={state.setSearch} />
          <Typography role="status" color="textSecondary">
            {!!result.data?.total && t('finder.count', { count: result.data.total })}
          </Typography>
        </Stack>
        <PagedView
          state={state}
          result={result}
          empty={<EmptyState icon={searchIcon} title={t('finder.emptyTitle')} text={t('finder.emptyText')} />}
        >
          {(hits) => (
            <Box
              component="ul"
              aria-label={t('finder.results')}
              sx={{
                m: 0,
                mb: 2,
                p: 0,
                listStyle: 'none',
                display: 'grid',
                gap: look === 'classic' ? 3 : 1.5,
                overflowWrap: 'anywhere',
              }}
            >
              {hits.map((hit) => (
                <Hit key={hit.id} {...hit} />
              ))}
            </Box>
          )}
        </PagedView>
      </Stack>
    </PageLayout>
  );
}
