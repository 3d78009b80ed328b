import type { Feeds, Handler } from '../generated';
import { figuresOf } from './figuresOf';
import { sampleFeeds } from './sampleFeeds';

export const projectWidgets: Handler<'projectWidgets'> = async ({ store, query: { projectId }, today }) => {
  const [project] = projectId
    ? [await store.project.get(projectId)]
    : await store.project.find({ sort: 'name', limit: 1 });
  if (!project) return { samples: [], widgets: {} };
  const { id, name } = project;
  const fed: Feeds = project.feeds ?? {};
  const generated = project.sample ? sampleFeeds(id, today) : {};
  return {
    project: { id, name },
    samples: Object.keys(generated).filter((feed) => !(feed in fed)),
    widgets: figuresOf({ ...generated, ...fed }, today),
  };
};
