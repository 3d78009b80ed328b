export { feedWidgets } from './project/feedWidgets';
export { projectFeeds, projects, removeProject, saveProject } from './project/projects';
export { projectWidgets } from './project/projectWidgets';
export { saveArrangement } from './saveArrangement';
