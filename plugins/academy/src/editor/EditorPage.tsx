import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { WithCourse } from '../WithCourse';
import { CourseForm } from './CourseForm';

export default function EditorPage(): ReactElement {
  const { courseId } = useParams();
  if (!courseId) return <CourseForm />;
  return <WithCourse courseId={courseId}>{(course) => <CourseForm course={course} />}</WithCourse>;
}
