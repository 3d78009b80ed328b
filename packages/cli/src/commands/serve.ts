import { createSiteApp, listen } from '@dashloom/server';
import { announce, type ListenOptions } from '../announce';
import { cachedSite } from '../cachedSite';
import { openProject } from '../openProject';

export async function serve(options: ListenOptions): Promise<void> {
  const project = openProject(options.config);
  const site = createSiteApp({ folder: await cachedSite(project), publicPath: project.app.publicPath });
  const listener = await listen(site, options.host, options.port);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void listener.close());
  announce(project.app, options, listener.port);
  console.log('This is the production build. `npm run dev` applies your edits live. Ctrl+C stops it.');
}
