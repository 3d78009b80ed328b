import { loadProject, shownPath } from '@dashloom/core/internal';
import { staleGenerated, writeGenerated } from '../types/typeFiles';

export async function types({ config, check }: { config: string; check?: boolean }): Promise<void> {
  // Handlers are written against these types, so one that is still missing is no obstacle.
  const stale = await staleGenerated(loadProject(config));
  const names = stale.map(({ file }) => shownPath(file)).join(', ');
  if (stale.length === 0) console.log('The generated types are up to date.');
  else if (check) throw new Error(`Stale: ${names}. Run \`dashloom types\`.`);
  else {
    writeGenerated(stale);
    console.log(`Wrote ${names}.`);
  }
}
