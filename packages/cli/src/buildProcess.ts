// Started by buildApart.ts.
import type { BuildOrder, BuildOutcome } from './buildApart';
import { buildApi } from './buildApi';
import { buildSite } from './buildSite';
import { precompress } from './precompress';

async function fillOrder({ project, folder }: BuildOrder): Promise<BuildOutcome> {
  try {
    const ofSite = await buildSite(project, `${folder}/site`);
    const [ofApi] = await Promise.all([
      project.app.backend.kind === 'server' ? buildApi(project, `${folder}/api`) : [],
      precompress(`${folder}/site/assets`),
    ]);
    return { sources: [...new Set([...ofSite, ...ofApi])].toSorted() };
  } catch (error) {
    return { failure: (error as Error).message };
  }
}

// Whoever asked for the build may have been stopped.
process.once('disconnect', () => process.exit());
process.once('message', (order) => {
  void fillOrder(order as BuildOrder).then((outcome) => process.send?.(outcome, () => process.exit()));
});
