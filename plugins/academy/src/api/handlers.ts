import { ApiError, invalid, type SeedContext, slugOf } from '@dashloom/core/api';
import type { Api, Course, CourseDraft, Handler } from './generated';
import { progressIn, recordProgress, withProgress } from './progress';

const contentFields = ['title', 'slug', 'description', 'category', 'length', 'steps'] as const;

/** What is stored of a request, which may also hold a reply's other fields. */
function contentOf({ options, now }: SeedContext<Api>, sent: CourseDraft): CourseDraft {
  const { id, version, title, slug, description, category, length, steps } = sent;
  if (!options.categories.some(({ value }) => value === category))
    throw invalid({ category: { code: 'enum', message: 'is not one of the categories' } });
  if (new Set(steps.map((step) => step.id)).size < steps.length)
    throw invalid({ steps: { code: 'uniqueItems', message: 'has two steps with one id' } });
  return {
    id,
    version,
    title,
    slug: slug || slugOf(title),
    description,
    category,
    length,
    steps,
    updated: now.toISOString(),
  };
}

export const categories: Handler<'categories'> = ({ options }) =>
  options.categories.map((category, id) => ({ id, ...category }));

export const courses: Handler<'courses'> = async ({ store, query }) => {
  const { items, total } = await store.course.page(query, {
    where: { category: query.category },
    sort: 'title',
  });
  const places = await store.progress.find({ where: { id: { in: items.map(({ id }) => id) } } });
  return {
    total,
    items: items.map((item) => {
      const { steps: _steps, ...summary } = withProgress(
        item,
        places.find(({ id }) => id === item.id),
      );
      return summary;
    }),
  };
};

export const course: Handler<'course'> = async ({ store, query }) => {
  const found = await store.course.get(query.courseId);
  return withProgress(found, await progressIn(store, found));
};

export const saveCourse: Handler<'saveCourse'> = async (context) => {
  const { store, body } = context;
  const draft = contentOf(context, body);
  const { id } = body;
  const exists = id !== undefined && (await store.course.count({ where: { id } })) > 0;
  const saved = exists ? await store.course.replace(id, draft) : await store.course.insert(draft);
  return withProgress(saved, await progressIn(store, saved));
};

export const updateCourse: Handler<'updateCourse'> = async (context) => {
  const { store, user, body } = context;
  let current: Course = await store.course.get(body.id);
  // A learner may send the whole course back with only their step changed.
  const isEdit = contentFields.some(
    (field) => field in body && JSON.stringify(body[field]) !== JSON.stringify(current[field]),
  );
  if (isEdit && !user.role.includes('admin'))
    throw new ApiError(403, 'forbidden', 'Only an admin may change a course.');
  if (isEdit) current = await store.course.replace(body.id, contentOf(context, { ...current, ...body }));
  await recordProgress(store, current, body);
  return withProgress(current, await progressIn(store, current));
};

export const removeCourse: Handler<'removeCourse'> = ({ store, body }) => store.course.remove(body.courseId);

export const restoreCourse: Handler<'restoreCourse'> = async ({ store, body }) => {
  await store.course.restore(body.courseId);
};
