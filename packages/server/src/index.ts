export { createSiteApp, type Site } from './createSiteApp';
export { listen, type Listener } from './listen';
