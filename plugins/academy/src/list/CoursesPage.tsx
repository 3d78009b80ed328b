import {
  ChoiceMenu,
  EmptyState,
  MainButton,
  PagedView,
  PageLayout,
  SearchBox,
  useListState,
  useRememberList,
  useRouteAddress,
} from '@dashloom/core';
import { Box } from '@mui/material';
import add from 'dashloom:icon/add';
import school from 'dashloom:icon/school';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useOptions, useQuery } from '../hooks';
import { useCategories } from '../useCategories';
import { CourseCard } from './CourseCard';

export default function CoursesPage(): ReactElement {
  const { t } = useTranslation();
  const state = useListState({ pageSize: useOptions().pageSize, filters: ['category'] });
  const result = useQuery('courses', { query: { ...state.query, ...state.filters } });
  const addressOf = useRouteAddress();
  useRememberList(addressOf('courses'));
  const editor = addressOf('editor');
  const categories = new Map([
    ['', t('anyCategory')],
    ...useCategories().map(({ value, title }) => [value, title] as const),
  ]);
  return (
    <PageLayout
      title={t('title')}
      subtitle={t('subtitle')}
      actions={editor && <MainButton label={t('new')} icon={add} to={editor} />}
    >
      <Box sx={{ mb: { xs: 2, sm: 3 }, display: 'flex', gap: 1 }}>
        <SearchBox label={t('search')} value={state.search} onChange={state.setSearch} />
        <ChoiceMenu
          label={t('fields.category')}
          value={state.filters.category ?? ''}
          choices={[...categories.keys()]}
          nameOf={(value) => categories.get(value) ?? value}
          onChange={(value) => state.setFilter('category', value)}
        />
      </Box>
      <PagedView
        state={state}
        result={result}
        empty={
          <EmptyState
            icon={school}
            title={t('empty.title')}
            text={t(editor ? 'empty.author' : 'empty.reader')}
          />
        }
      >
        {(courses) => (
          <Box
            component="ul"
            aria-label={t('courses')}
            sx={{
              m: 0,
              p: 0,
              display: 'grid',
              gap: { xs: 2, sm: 3 },
              gridTemplateColumns: 'repeat(auto-fill, minmax(min(300px, 100%), 1fr))',
            }}
          >
            {courses.map((course) => (
              <CourseCard key={course.id} course={course} />
            ))}
          </Box>
        )}
      </PagedView>
    </PageLayout>
  );
}
