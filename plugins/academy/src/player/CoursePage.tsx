import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { WithCourse } from '../WithCourse';
import { Player } from './Player';

export default function CoursePage(): ReactElement {
  const { courseId = '' } = useParams();
  return <WithCourse courseId={courseId}>{(course) => <Player course={course} />}</WithCourse>;
}
