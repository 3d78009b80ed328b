import { testPlugin, type TestClient, type TestOptions } from '@dashloom/core/testing';
import { expect, it } from 'vitest';
import type { Api, CoursesQuery } from './generated';

const steps = ['a', 'b', 'c'].map((id) => ({ id, title: id, content: `<p>${id}</p>` }));
const knots = { id: 'knots', title: 'Düğüm Atma', category: 'web', length: 30, steps };

const read = (client: TestClient<Api>) => client.call('course', { query: { courseId: 'knots' } });
const titles = async (client: TestClient<Api>, query: CoursesQuery = {}) =>
  (await client.call('courses', { query })).items.map(({ title }) => title);
const open = (options: TestOptions<Api>) =>
  testPlugin<Api>(new URL('../../plugin.json', import.meta.url), options);

async function start() {
  const app = await open({ samples: false });
  await app.admin.call('saveCourse', { body: knots });
  return app;
}

it('has samples of 11 steps in each category, and lists them without steps', async () => {
  const { guest } = await open({});
  const categories = await guest.call('categories');
  expect(categories.map(({ value }) => value)).toEqual(['web', 'firebase', 'cloud', 'android']);
  const { items } = await guest.call('courses');
  expect(new Set(items.map(({ category }) => category)).size).toBe(4);
  for (const item of items) {
    expect(item.totalSteps).toBe(11);
    expect(item).not.toHaveProperty('steps');
  }
  expect(await titles(guest, { category: 'android' })).toEqual(['Your first screen in Jetpack Compose']);
  const forms = await guest.call('course', { query: { courseId: 'accessible-forms' } });
  expect(forms.steps[1]?.content).toContain('<pre><code>&lt;label for=');
});

it('adds or replaces by id, for admins alone', async () => {
  const { admin, staff, guest } = await start();
  expect(await read(staff)).toMatchObject({ slug: 'dugum-atma', totalSteps: 3, activeStep: 0 });
  await admin.call('saveCourse', { body: { ...(await read(admin)), title: 'Knots' } });
  await admin.call('saveCourse', { body: { ...knots, id: undefined, title: 'Hitches' } });
  expect(await titles(guest)).toEqual(['Hitches', 'Knots']);
  await expect(guest.call('saveCourse', { body: knots })).rejects.toMatchObject({ status: 401 });
  await expect(staff.call('saveCourse', { body: knots })).rejects.toMatchObject({ status: 403 });
  await expect(staff.call('removeCourse', { body: { courseId: 'knots' } })).rejects.toMatchObject({
    status: 403,
  });
});

it.each([
  { category: 'sailing' },
  { steps: [] },
  { steps: [...steps, ...steps] },
  { title: ' ' },
  { length: 0 },
])('refuses a course with %j', async (fault) => {
  const { admin } = await start();
  await expect(admin.call('saveCourse', { body: { ...knots, ...fault } })).rejects.toMatchObject({
    status: 400,
  });
});

it('merges an admin’s update, refuses a stale one, and takes only progress from others', async () => {
  const { admin, staff } = await start();
  const before = await read(staff);
  expect(await staff.call('updateCourse', { body: { ...before, activeStep: 2 } })).toEqual({
    ...before,
    activeStep: 2,
  });
  await expect(staff.call('updateCourse', { body: { id: 'knots', title: 'Mine' } })).rejects.toMatchObject({
    status: 403,
  });
  expect(await admin.call('updateCourse', { body: { id: 'knots', length: 45 } })).toMatchObject({
    length: 45,
    steps,
    activeStep: 0,
  });
  await expect(admin.call('saveCourse', { body: before })).rejects.toMatchObject({ status: 409 });
  await expect(admin.call('updateCourse', { body: before })).rejects.toMatchObject({ status: 409 });
});

it('keeps a learner on their step through edits, and through a delete that is undone', async () => {
  const { admin, staff } = await start();
  await staff.call('updateCourse', { body: { id: 'knots', activeStep: 1 } });
  await expect(staff.call('updateCourse', { body: { id: 'knots', activeStep: 4 } })).rejects.toMatchObject({
    status: 400,
  });
  await admin.call('saveCourse', { body: { ...knots, steps: steps.toReversed() } });
  expect(await staff.call('updateCourse', { body: { id: 'knots', completed: true } })).toMatchObject({
    activeStep: 3,
  });
  await admin.call('saveCourse', { body: { ...knots, steps: steps.slice(2) } });
  await admin.call('removeCourse', { body: { courseId: 'knots' } });
  await expect(read(staff)).rejects.toMatchObject({ status: 404 });
  await admin.call('restoreCourse', { body: { courseId: 'knots' } });
  expect((await staff.call('courses')).items).toMatchObject([{ activeStep: 1, completed: true }]);
});

it.each([
  ['istanbul', 'İstanbul'],
  ['isik', 'Işık'],
  ['IŞIK', 'Işık'],
  ['احمد', 'أحمد'],
  ['كتاب', 'كِتاب'],
])('finds %s in the list and the palette', async (q, title) => {
  const { admin, staff } = await start();
  await admin.call('saveCourse', { body: { ...knots, id: 'found', slug: 'it', title } });
  expect(await titles(staff, { q })).toEqual([title]);
  expect(await (await staff.fetch(`/api/search?q=${encodeURIComponent(q)}`)).json()).toMatchObject([
    { url: '/apps/academy/courses/found/it' },
  ]);
});
