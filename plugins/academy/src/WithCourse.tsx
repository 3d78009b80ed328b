import { BackLink, PageLayout, QueryView, useListAddress, useRouteAddress } from '@dashloom/core';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CourseDetail } from './api/generated';
import { useQuery } from './hooks';

interface WithCourseProps {
  courseId: string;
  children: (course: CourseDetail) => ReactNode;
}

/** A page of one course, or its skeleton or failure. It starts afresh for each course. */
export function WithCourse({ courseId, children }: WithCourseProps): ReactElement {
  const { t } = useTranslation();
  const courses = useListAddress(useRouteAddress()('courses'));
  const result = useQuery('course', { query: { courseId } });
  if (result.data) return <Fragment key={courseId}>{children(result.data)}</Fragment>;
  return (
    <PageLayout
      variant="carded"
      title={t('title')}
      subtitle={<BackLink to={courses} title={t('allCourses')} />}
    >
      <QueryView result={result} rows={6}>
        {children}
      </QueryView>
    </PageLayout>
  );
}
