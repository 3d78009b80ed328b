import { invalid, type Store } from '@dashloom/core/api';
import type { Api, Course, CourseDetail, Progress } from './generated';

type AcademyStore = Store<Api['models']>;

/** A course as one user sees it. Their place follows its step when an editor adds or moves others. */
export function withProgress(course: Course, progress: Progress | undefined): CourseDetail {
  const totalSteps = course.steps.length;
  const byId = course.steps.findIndex(({ id }) => id === progress?.stepId) + 1;
  const activeStep = byId || Math.min(progress?.activeStep ?? 0, totalSteps);
  return { ...course, totalSteps, activeStep, completed: progress?.completed ?? false };
}

export async function progressIn(store: AcademyStore, { id }: Course): Promise<Progress | undefined> {
  return (await store.progress.find({ where: { id } }))[0];
}

export async function recordProgress(
  store: AcademyStore,
  course: Course,
  { activeStep, completed }: { activeStep?: number; completed?: boolean },
): Promise<void> {
  const { id, steps } = course;
  if (activeStep === undefined && completed === undefined) return;
  if ((activeStep ?? 0) > steps.length)
    throw invalid({
      activeStep: { code: 'maximum', limit: steps.length, message: `must be at most ${steps.length}` },
    });
  const stepId = activeStep === undefined ? undefined : (steps[activeStep - 1]?.id ?? null);
  if (!(await progressIn(store, course))) await store.progress.insert({ id });
  await store.progress.update(id, { activeStep, stepId, completed });
}
