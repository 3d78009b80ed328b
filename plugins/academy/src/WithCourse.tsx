import { PageLayout, QueryView } from '@dashloom/core';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AllCoursesLink } from './AllCoursesLink';
import type { CourseDetail } from './api/generated';
import { useQuery } from './hooks';

interface WithCourseProps {
  courseId: string;
  children: (course: CourseDetail) => ReactNode;
}

/** A page of one course, or its skeleton or failure. It starts afresh for each course. */
export function WithCourse({ courseId, children }: WithCourseProps): ReactElement {
  const { t } = useTranslation();
  const result = useQuery('course', { query: { courseId } });
  if (result.data) return <Fragment key={courseId}>{children(result.data)}</Fragment>;
  return (
    <PageLayout variant="carded" title={t('title')} actions={<AllCoursesLink />}>
      <QueryView result={result} rows={6}>
        {children}
      </QueryView>
    </PageLayout>
  );
}
