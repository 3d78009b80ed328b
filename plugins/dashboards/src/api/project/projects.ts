import type { Handler, Project, ProjectName } from '../generated';

const nameOf = ({ id, name }: Project): ProjectName => ({ id, name });

export const projects: Handler<'projects'> = async ({ store, query }) => {
  const { items, total } = await store.project.page(query, { sort: 'name' });
  return { items: items.map(nameOf), total };
};

export const saveProject: Handler<'saveProject'> = async ({ store, body: { id, name } }) =>
  nameOf(
    await (id && (await store.project.count({ where: { id } })) > 0
      ? store.project.update(id, { name })
      : store.project.insert({ id, name })),
  );

export const removeProject: Handler<'removeProject'> = ({ store, body }) => store.project.remove(body.id);

export const projectFeeds: Handler<'projectFeeds'> = async ({ store, query }) =>
  (await store.project.get(query.projectId)).feeds ?? {};
