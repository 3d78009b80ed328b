import {
  EmptyState,
  PagedView,
  PageLayout,
  QueryView,
  SearchBox,
  useAddressParams,
  useFormats,
  useListState,
  WidgetCard,
} from '@dashloom/core';
import { Box, Button } from '@mui/material';
import book from 'dashloom:icon/import_contacts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useQuery } from '../hooks';
import { ArticleDialog } from './ArticleDialog';
import { ArticleLinks } from './ArticleLinks';

/** Its text lines up with the card's title and edge. */
const besideTitle = { my: -0.75, mr: -1.5 };

export default function KnowledgeBasePage(): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const state = useListState({ filters: ['category'] });
  const [params, changeParams] = useAddressParams();
  const categories = useQuery('knowledgeBase', {});
  const found = useQuery(
    'articles',
    { query: { ...state.query, ...state.filters } },
    { enabled: state.isNarrowed },
  );
  const openId = params.get('article');
  const empty = <EmptyState icon={book} title={t('help.noArticles')} text={t('help.adminAdds')} />;
  return (
    <PageLayout title={t('help.title')}>
      <Box sx={{ display: 'flex', mb: 2 }}>
        <SearchBox label={t('help.searchArticles')} value={state.search} onChange={state.setSearch} />
      </Box>
      {state.isNarrowed ? (
        <WidgetCard
          title={state.filters.category ?? t('finder.results')}
          actions={
            <Button size="small" sx={besideTitle} onClick={state.widen}>
              {t('help.categories')}
            </Button>
          }
        >
          <PagedView state={state} result={found} empty={empty}>
            {(articles) => <ArticleLinks articles={articles} />}
          </PagedView>
        </WidgetCard>
      ) : (
        <QueryView result={categories}>
          {(all) =>
            all.length === 0 ? (
              empty
            ) : (
              <Box
                sx={{
                  display: 'grid',
                  gap: 3,
                  gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 380px), 1fr))',
                }}
              >
                {all.map(({ id, title, articlesCount, featuredArticles }) => (
                  <WidgetCard
                    key={id}
                    title={title}
                    actions={
                      <Button size="small" sx={besideTitle} onClick={() => state.setFilter('category', id)}>
                        {t('help.seeAll', { total: formats.number(articlesCount) })}
                      </Button>
                    }
                  >
                    <ArticleLinks articles={featuredArticles} />
                  </WidgetCard>
                ))}
              </Box>
            )
          }
        </QueryView>
      )}
      {openId && <ArticleDialog id={openId} onClose={() => changeParams({ article: undefined })} />}
    </PageLayout>
  );
}
